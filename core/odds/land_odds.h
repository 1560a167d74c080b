#pragma once

// Exact odds on land, found by running the rules themselves through every outcome.

#include "core/campaign/land/field_battle.h"
#include "core/odds/sea_odds.h"

namespace periplus {

BattleOdds landBattleOdds(const Rules& rules, const Combatants& sides);
/// Of an army that marches in to attack.
BattleOdds oddsAgainst(const Rules& rules, const Campaign& state, const Army& army,
                       const Host& enemy);

/// That the Triban falls to the army's next roll there.
double siegeChance(const World& world, const Campaign& state, const Army& army, TribanId land);
/// The mean of what the army would lose by ending this season's move there.
double supplyRisk(const World& world, const Campaign& state, const Army& army, TribanId land);

} // namespace periplus
