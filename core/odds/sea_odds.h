#pragma once

// Exact odds, found by running the rules themselves through every outcome.

#include "core/campaign/sea/battle_table.h"
#include "core/campaign/sea/sailing.h"
#include "core/campaign/sea/storm.h"
#include "core/dice/distribution.h"

#include <functional>
#include <map>

namespace periplus {

/// What may be lost.
struct Risk {
    Distribution ships = Distribution::certain(0);
    Distribution units = Distribution::certain(0);
};

struct BattleOdds {
    std::array<double, 2> wins{};
    double draw = 0;
    double delay = 0;
    std::array<double, 2> meanLost{};
};

std::map<Compass, double> windOdds(const WindRules& rules, WindAxis axis);

/// That a storm strikes in one move, whatever it costs.
double stormChance(const StormRules& rules, const Exposure& exposure);
Risk stormRisk(const StormRules& rules, const Exposure& exposure, int moves = 1);

/// Of a winter on a beach with room for every ship.
Distribution beachRisk(const BeachRules& rules, int ships, bool withArmy);

/// Of any battle that is rolled on a table.
BattleOdds oddsOfTable(const std::function<Tally(Dice&)>& roll);
BattleOdds battleOdds(const SeaBattleRules& rules, const Navies& navies);

/// That the die keeps a fleet abroad.
double stayChance(const QuartersRules& rules, int modifier);

/// Of every move of the run for a haven. If that can only end on a beach, the winter is extra.
Risk riskOfRunning(const World& world, const Campaign& state, const Fleet& fleet);

/// Of the winter on that beach, and of the run for the ships that find no room.
Risk riskOfStaying(const World& world, const Campaign& state, const Fleet& fleet, TribanId beach);

} // namespace periplus
