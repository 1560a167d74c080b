#include "core/battle/commander.h"

#include "core/base/algorithm.h"

#include <tuple>

namespace periplus::battle {
namespace {

/// Picks from each unit's options until it has none left. It knows no ruleset.
class UnitByUnit : public Commander {
protected:
    /// Null leaves the unit alone.
    virtual const Option* pick(const Helm& helm, const std::vector<Option>& options) = 0;

    Approach toEnemy_;

private:
    void orderUnits(const Helm& helm) final {
        const Field& field = helm.fight().field();
        toEnemy_.measure(field, 1 - field.mover);
        frontToBack(field, toEnemy_, units_);
        for (const int unit : units_) {
            const Option* option = nullptr;
            do {
                helm.fight().listOptions(unit, options_);
                option = options_.empty() ? nullptr : pick(helm, options_);
            } while (option && helm.give(option->order));
        }
    }

    std::vector<int> units_;
    std::vector<Option> options_;
};

class RandomCommander final : public UnitByUnit {
    const Option* pick(const Helm& helm, const std::vector<Option>& options) override {
        const int choice = helm.choices().below(countOf(options) + 1);
        return choice < countOf(options) ? &options[choice] : nullptr;
    }
};

/// Goes straight for the nearest enemy, and attacks whenever it can.
class Charger final : public UnitByUnit {
    const Option* pick(const Helm& helm, const std::vector<Option>& options) override {
        const Field& field = helm.fight().field();
        const Board& board = field.board();
        const Option& best = *std::ranges::min_element(options, {}, [&](const Option& option) {
            const Order& order = option.order;
            if (order.isAttack() && field[order.target].isActive())
                return std::tuple(0,
                                  board.distance(field[order.unit].cell, field[order.target].cell),
                                  0, option.cost);
            return std::tuple(order.isDrill() ? 2 : 1, toEnemy_[order.cell],
                              toEnemy_[order.cell + board.step(order.facing)], option.cost);
        });
        return best.order.isDrill() ? nullptr : &best;
    }
};

} // namespace

void Commander::command(const Helm& helm) {
    if (helm.fight().isDeploying())
        deploy(helm);
    else
        orderUnits(helm);
    helm.give({OrderKind::Finish});
}

std::unique_ptr<Commander> makeCommander(Agent agent, const Fight& fight) {
    if (agent == Agent::Random) return std::make_unique<RandomCommander>();
    if (agent == Agent::Charger) return std::make_unique<Charger>();
    return fight.makeCaptain();
}

void playPhase(Commander& commander, const Helm& helm) {
    if (commander.wouldConcede(helm.fight()))
        helm.give({OrderKind::Concede});
    else
        commander.command(helm);
}

void frontToBack(const Field& field, const Approach& toEnemy, std::vector<int>& units) {
    // Each is sorted as one number: its distance, and then itself.
    constexpr int places = 2 * (mostUnits + 1);
    units.clear();
    for (int unit = field.first(field.mover); unit < field.last(field.mover); ++unit)
        if (field[unit].isActive()) units.push_back(toEnemy[field[unit].cell] * places + unit);
    std::ranges::sort(units);
    for (int& unit : units) unit %= places;
}

} // namespace periplus::battle
