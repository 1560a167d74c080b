#pragma once

#include "core/campaign/turn.h"

namespace periplus {

/// In an unbesieged Triban of its own or of an ally, or beside its own fleet.
bool isInSupply(const Map& map, const Campaign& state, KingdomId kingdom, TribanId land);

/// What is added to the die of an army that ends this season's move there, or nothing if it does
/// not roll.
std::optional<int> supplyRollAt(const World& world, const Campaign& state, const Army& army,
                                TribanId land);
int lossesOn(const ArmyRules& rules, int total);
int rollSupplyLosses(const ArmyRules& rules, int modifier, Dice& dice);

/// At the end of a move.
void checkSupply(const Turn& turn, ArmyId army);
/// After autumn each army that is out of supply marches back to it, and rolls for every move.
void bringArmiesHome(const Turn& turn);

/// Tells the event, with its units cut down to what the army has, and takes them.
void loseUnits(const Turn& turn, Event event, Cause cause);

} // namespace periplus
