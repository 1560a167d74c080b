#include "core/odds/sea_odds.h"

#include "core/campaign/forces.h"
#include "core/campaign/sea/beach.h"
#include "core/campaign/sea/homeward.h"
#include "core/campaign/sea/quarters.h"
#include "core/dice/chain.h"

namespace periplus {
namespace {

// Neither the ships' losses nor the army's depend on the other. So each gets a chain of its own,
// with none of the other aboard, and the states add rather than multiply.

template <class Rule>
double chanceThat(Rule rule) {
    double sum = 0;
    forEachOutcome(rule, [&](bool happens, double chance) { sum += happens ? chance : 0; });
    return sum;
}

Distribution stormLosses(const StormRules& rules, const Exposure& exposure, int moves) {
    const int atStart = exposure.ships + exposure.units;
    Chain chain(atStart, [&](int left, Dice& dice) {
        Exposure now = exposure;
        (exposure.ships > 0 ? now.ships : now.units) = left;
        const Storm storm = rollStorm(rules, now, dice);
        return left - storm.ships - storm.units;
    });
    for (int move = 0; move < moves; ++move) chain.step();
    Distribution lost;
    chain.forEach([&](int left, double chance) { lost.add(atStart - left, chance); });
    return lost;
}

struct Runner {
    TribanId water;
    int ships = 0;
    int units = 0;

    auto operator<=>(const Runner&) const = default;
};

/// Calls `arrive(runner, probability)` for each way that the run can end.
template <class Arrive>
void forEachArrival(const World& world, const Refuge& refuge, const Runner& start, Arrive arrive) {
    Chain chain(start, [&](const Runner& now, Dice& dice) {
        if (refuge.steps[now.water] == 0) return now;
        const Leg leg = sailForRefuge(world, refuge, now.water, now.ships, now.units, dice);
        return Runner{leg.voyage.path.back(), now.ships - leg.storm.ships,
                      now.units - leg.storm.units};
    });
    // Every leg gains at least one step.
    for (int leg = 0; leg < refuge.steps[start.water]; ++leg) chain.step();
    chain.forEach(arrive);
}

} // namespace

std::map<Compass, double> windOdds(const WindRules& rules, WindAxis axis) {
    std::map<Compass, double> odds;
    forEachOutcome([&](Dice& dice) { return rollWind(rules, axis, dice); },
                   [&](Compass from, double chance) { odds[from] += chance; });
    return odds;
}

double stormChance(const StormRules& rules, const Exposure& exposure) {
    Exposure oneShip = exposure;
    oneShip.ships = 1;
    oneShip.units = 0;
    return chanceThat([&](Dice& dice) {
        return rollStorm(rules, oneShip, dice).weather == Storm::Weather::Struck;
    });
}

Risk stormRisk(const StormRules& rules, const Exposure& exposure, int moves) {
    return {stormLosses(rules, {exposure.season, exposure.waters, exposure.ships, 0}, moves),
            stormLosses(rules, {exposure.season, exposure.waters, 0, exposure.units}, moves)};
}

Distribution beachRisk(const BeachRules& rules, int ships, bool withArmy) {
    Distribution total = Distribution::certain(0);
    for (const int group : beachGroups(rules, ships)) {
        Distribution lost;
        forEachOutcome([&](Dice& dice) { return winterOnBeach(rules, withArmy, dice); },
                       [&](BeachFate fate, double chance) {
                           lost.add(fate == BeachFate::Destroyed ? group : 0, chance);
                       });
        total = total.plus(lost);
    }
    return total;
}

BattleOdds battleOdds(const SeaBattleRules& rules, const Navies& navies) {
    return oddsOfTable([&](Dice& dice) { return rollSeaBattle(rules, navies, dice); });
}

BattleOdds oddsOfTable(const std::function<Tally(Dice&)>& roll) {
    BattleOdds odds;
    forEachOutcome(roll, [&](const Tally& tally, double chance) {
        if (const auto winner = winnerOf(tally.verdict))
            odds.wins[*winner] += chance;
        else
            (tally.verdict == Verdict::Draw ? odds.draw : odds.delay) += chance;
        for (const int side : {0, 1}) odds.meanLost[side] += chance * tally.lost[side];
    });
    return odds;
}

double stayChance(const QuartersRules& rules, int modifier) {
    return chanceThat([&](Dice& dice) { return rollToStay(rules, modifier, dice); });
}

Risk riskOfRunning(const World& world, const Campaign& state, const Fleet& fleet) {
    const Refuge refuge = refugeFor(world, state, fleet);
    const int units = unitsAboard(state, fleet);
    if (!refuge.steps.reaches(fleet.water))
        return {Distribution::certain(fleet.size()), Distribution::certain(units)};
    Risk risk{{}, {}};
    forEachArrival(world, refuge, {fleet.water, fleet.size(), 0},
                   [&](const Runner& end, double chance) {
                       risk.ships.add(fleet.size() - end.ships, chance);
                   });
    forEachArrival(world, refuge, {fleet.water, 0, units}, [&](const Runner& end, double chance) {
        risk.units.add(units - end.units, chance);
    });
    return risk;
}

Risk riskOfStaying(const World& world, const Campaign& state, const Fleet& fleet, TribanId beach) {
    Risk risk;
    int beached = 0;
    for (const auto& [coast, ships] : allotBeaches(world, state, fleet, beach)) {
        const bool withArmy =
            (fleet.army && coast == beach) || hasArmyAt(state, fleet.kingdom, coast);
        risk.ships = risk.ships.plus(beachRisk(world.rules.beach, ships, withArmy));
        beached += ships;
    }
    if (beached == fleet.size()) return risk;
    const Fleet rest{.kingdom = fleet.kingdom,
                     .water = fleet.water,
                     .ships = {fleet.ships.begin() + beached, fleet.ships.end()}};
    risk.ships = risk.ships.plus(riskOfRunning(world, state, rest).ships);
    return risk;
}

} // namespace periplus
