#pragma once

#include "core/campaign/turn.h"

namespace periplus {

/// A card for each pair that shares a border or a sea, and is not at war. New neighbours dice their
/// score.
void drawForPeace(const Turn& turn);
/// A card for each pair at war, which may end it.
void drawForWars(const Turn& turn);
/// The side that declared a war attacks first, and later the stronger one.
void settleAttackers(const Turn& turn);

void beginWar(const Turn& turn, KingdomId declarer, KingdomId other);
/// Moves a score, and begins or ends a war if it crosses the line. The pair must have a relation.
void changeScore(const Turn& turn, Id<Relation> pair, int score, KingdomId mover = {});

/// After any change of sides or owners: prisoners go home, fleets leave ports that are no longer
/// friendly, and armies leave lands where they have no more business.
void keepThePeace(const Turn& turn);

/// Pairs of settled states, the lower id first.
std::vector<std::pair<KingdomId, KingdomId>> neighboursIn(const World& world,
                                                          const Campaign& state);

} // namespace periplus
