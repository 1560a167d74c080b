#include "core/battle/plan.h"

#include "core/base/algorithm.h"
#include "core/dice/seeded_dice.h"

#include <cmath>

namespace periplus::battle {
namespace {

constexpr int trials = 12;
constexpr int fewestForWings = 6;

std::vector<Plan::Wing> wingsOf(const Field& field, int side) {
    std::vector<int> units;
    for (int unit = field.first(side); unit < field.last(side); ++unit)
        if (unit != field.setting().generals[side]) units.push_back(unit);
    const Unit& first = field[units.front()];
    std::ranges::stable_sort(units, {}, [&](int unit) {
        return field.board().shift(first.cell, field[unit].cell).seenFacing(first.facing).across;
    });
    std::vector<Plan::Wing> wings(countOf(units) < fewestForWings ? 1 : 3);
    for (int i = 0; i < countOf(units); ++i)
        wings[i * countOf(wings) / countOf(units)].units.push_back(units[i]);
    return wings;
}

/// Sums places, for their mean.
struct Middle {
    double columns = 0;
    double rows = 0;
    int count = 0;

    void add(const Field& field, const std::vector<int>& units) {
        for (const int unit : units) {
            columns += field.board().hexOf(field[unit].cell).column;
            rows += field.board().hexOf(field[unit].cell).row;
            ++count;
        }
    }
    Hex hex() const {
        return {static_cast<int>(std::lround(columns / count)),
                static_cast<int>(std::lround(rows / count))};
    }
};

bool isAtGrips(const Field& field, const std::vector<int>& units) {
    return std::ranges::any_of(units, [&](int unit) {
        return !field[unit].isActive() ||
               std::ranges::any_of(std::array{0, 1, 2, 3, 4, 5}, [&](int way) {
                   const int other = field.occupant(field[unit].cell + field.board().step(way));
                   return other >= 0 && field[other].side != field[unit].side;
               });
    });
}

/// `turns` has the turn of its first contact in each trial that had one.
void sumUp(Plan::Wing& wing, const Field& start, const Middle& end, std::vector<int>& turns) {
    Middle from;
    from.add(start, wing.units);
    std::ranges::sort(turns);
    wing.from = from.hex();
    wing.to = end.hex();
    wing.turn = 2 * countOf(turns) > trials ? turns[turns.size() / 2] : 0;
}

} // namespace

std::unique_ptr<Fight> drawnUp(const Fight& start, int side) {
    SeededDice none(0); // deploying throws no dice
    Stream choices(0, Purpose::Choices);
    const Umpire umpire{none};
    std::unique_ptr<Fight> fight = start.clone();
    if (side == 1) fight->give({OrderKind::Finish}, umpire);
    fight->makeCaptain()->deploy({*fight, umpire, choices});
    return fight;
}

Plan planOf(const Fight& start, int side) {
    Plan plan{wingsOf(start.field(), side)};
    std::vector<Middle> ends(plan.wings.size());
    std::vector<std::vector<int>> turns(plan.wings.size());
    int brokenOff = 0;
    SeededDice dice(0);
    Stream choices(0, Purpose::Choices);
    const Umpire umpire{dice};
    const std::unique_ptr<Commander> captain = start.makeCaptain();
    for (int trial = 0; trial < trials; ++trial) {
        const std::unique_ptr<Fight> fight = start.clone();
        const Field& field = fight->field();
        std::vector<bool> met(plan.wings.size());
        while (!field.verdict) {
            if (field.mover == side && captain->wouldConcede(*fight))
                plan.breaksOffAt += (fight->shareLost(side) - plan.breaksOffAt) / ++brokenOff;
            playPhase(*captain, {*fight, umpire, choices});
            for (std::size_t wing = 0; wing < met.size(); ++wing) {
                if (met[wing]) continue;
                met[wing] = isAtGrips(field, plan.wings[wing].units);
                if (met[wing]) turns[wing].push_back(field.turn);
                if (met[wing] || field.verdict) ends[wing].add(field, plan.wings[wing].units);
            }
        }
    }
    for (std::size_t wing = 0; wing < turns.size(); ++wing)
        sumUp(plan.wings[wing], start.field(), ends[wing], turns[wing]);
    return plan;
}

} // namespace periplus::battle
