#include "core/odds/land_odds.h"

#include "core/campaign/factors.h"
#include "core/campaign/land/siege.h"
#include "core/campaign/land/supply.h"
#include "core/dice/every_outcome.h"

namespace periplus {

BattleOdds landBattleOdds(const Rules& rules, const Combatants& sides) {
    return oddsOfTable([&](Dice& dice) { return rollLandBattle(rules, sides, dice); });
}

BattleOdds oddsAgainst(const Rules& rules, const Campaign& state, const Army& army,
                       const Host& enemy) {
    return landBattleOdds(rules, {combatantOf(rules, state, hostOf(rules, state, {army.id})),
                                  combatantOf(rules, state, enemy)});
}

double siegeChance(const World& world, const Campaign& state, const Army& army, TribanId land) {
    const int modifier = sumOf(siegeFactors(world, state, army, land));
    double falls = 0;
    forEachOutcome(
        [&](Dice& dice) { return rollSiege(world.rules.siege, modifier, dice); },
        [&](const Assault& assault, double chance) { falls += assault.falls ? chance : 0; });
    return falls;
}

double supplyRisk(const World& world, const Campaign& state, const Army& army, TribanId land) {
    double mean = 0;
    if (const std::optional<int> modifier = supplyRollAt(world, state, army, land))
        forEachOutcome(
            [&](Dice& dice) { return rollSupplyLosses(world.rules.armies, *modifier, dice); },
            [&](int lost, double chance) { mean += chance * std::min(lost, army.units); });
    return mean;
}

} // namespace periplus
