#pragma once

#include "core/campaign/state.h"

namespace periplus {

/// Null for a pair that has had no dealings.
const Relation* relationOf(const Campaign& state, KingdomId a, KingdomId b);
/// Makes the pair's row, if it has none.
Relation& relate(Campaign& state, KingdomId a, KingdomId b);
int scoreOf(const Campaign& state, KingdomId a, KingdomId b);
/// Counts a Triban or a battle toward the terms of the peace.
void scoreWar(Campaign& state, KingdomId winner, KingdomId loser, int Relation::*count);
/// With anyone.
bool isAtWar(const Campaign& state, KingdomId kingdom);

/// A kingdom is its own ally.
Stance stanceOf(const Campaign& state, KingdomId a, KingdomId b);
void setStance(Campaign& state, KingdomId a, KingdomId b, Stance stance);

inline bool atWar(const Campaign& state, KingdomId a, KingdomId b) {
    return stanceOf(state, a, b) == Stance::War;
}

inline bool allied(const Campaign& state, KingdomId a, KingdomId b) {
    return stanceOf(state, a, b) == Stance::Allied;
}

/// None, where nobody owns it.
KingdomId ownerOf(const Campaign& state, TribanId land);

/// An unbesieged port of the kingdom's own or of an ally.
bool isHaven(const Map& map, const Campaign& state, KingdomId kingdom, TribanId land);
std::vector<TribanId> havensOf(const Map& map, const Campaign& state, KingdomId kingdom);

/// A haven that the fleet can enter without a step, or none.
TribanId havenBeside(const Map& map, const Campaign& state, const Fleet& fleet);

} // namespace periplus
