#pragma once

#include "core/campaign/sea/engagement.h"
#include "core/odds/sea_odds.h"

namespace periplus {

/// What an order would mean in this move, if every other fleet stayed where it is.
struct Forecast {
    Voyage voyage;
    int stepsLeft = 0; ///< to the goal, for later moves
    bool sheltered = false;
    double stormChance = 0;
    Risk storm;
    std::optional<Side> enemy; ///< met on the way, or in port where the move ends
    bool enemyAtSea = false;
    std::optional<BattleOdds> battle; ///< with this fleet attacking, if both sides have ships
};

Forecast forecastOrder(const World& world, const Campaign& state, const Fleet& fleet,
                       TribanId goal);

/// The fleets in a Triban, at sea or not, that this one would fight.
std::optional<Side> enemiesAt(const Campaign& state, const Fleet& fleet, TribanId water);

BattleOdds oddsAgainst(const Rules& rules, const Campaign& state, const Fleet& fleet,
                       const Side& enemy);

} // namespace periplus
