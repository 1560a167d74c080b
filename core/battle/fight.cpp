#include "core/battle/fight.h"

#include "core/battle/boards.h"

namespace periplus::battle {

int Fight::lossesOf(int side) const {
    if (field_.setting().element == Element::Land) return worthLost(side);
    return field_.last(side) - field_.first(side) - field_.activeOf(side);
}

double Fight::shareLost(int side) const {
    return static_cast<double>(worthLost(side)) / worthAtStart(side);
}

/// A unit may start anywhere that is nearer its own side's first places than the enemy's, and no
/// nearer the enemy than its own front was.
bool Fight::mayDeployAt(int unit, Cell cell) const {
    const auto& entrants = field_.setting().entrants;
    if (!entrants[unit].mayEnter(field_.board().terrain(cell))) return false;
    const int side = field_[unit].side;
    const auto nearest = [&](Cell from, int of) {
        int least = Approach::far;
        for (int other = field_.first(of); other < field_.last(of); ++other)
            least = std::min(least, field_.board().distance(from, entrants[other].cell));
        return least;
    };
    const int toEnemy = nearest(cell, 1 - side);
    if (nearest(cell, side) >= toEnemy) return false;
    for (int own = field_.first(side); own < field_.last(side); ++own)
        if (toEnemy >= openingGap || nearest(entrants[own].cell, 1 - side) <= toEnemy) return true;
    return false;
}

void Fight::listOptions(int unit, std::vector<Option>& options) const {
    options.clear();
    if (field_.verdict || field_[unit].side != field_.mover || !field_[unit].isActive()) return;
    if (!isDeploying()) {
        addOptions(unit, options);
        std::ranges::sort(options);
        options.erase(std::ranges::unique(options, {}, &Option::order).begin(), options.end());
        return;
    }
    for (const Cell cell : field_.board().passable())
        if ((field_.isFree(cell) || cell == field_[unit].cell) && mayDeployAt(unit, cell))
            for (int facing = 0; facing < directions; ++facing)
                options.push_back({{OrderKind::Move, unit, cell, facing}});
}

bool Fight::deploy(const Order& order, const Umpire& umpire) {
    if (order.kind == OrderKind::Finish) {
        if (field_.mover++ == 1) endTurn(umpire);
        return true;
    }
    if (order.kind != OrderKind::Move || order.isAttack()) return false;
    const bool hasRoom = field_.isFree(order.cell) || order.cell == field_[order.unit].cell;
    if (!hasRoom || !mayDeployAt(order.unit, order.cell)) return false;
    field_.move(order.unit, order.cell, order.facing);
    return true;
}

bool Fight::give(const Order& order, const Umpire& umpire) {
    if (field_.verdict) return false;
    if (order.kind == OrderKind::Concede) {
        win(1 - field_.mover, CombatEvent::Conceded, umpire);
        return true;
    }
    if (order.kind < OrderKind::Finish) {
        const bool own =
            order.unit >= field_.first(field_.mover) && order.unit < field_.last(field_.mover);
        const bool onBoard = order.cell >= 0 && order.cell < field_.board().cells() &&
                             order.facing >= 0 && order.facing < directions;
        if (!own || !onBoard || !field_[order.unit].isActive()) return false;
    }
    return isDeploying() ? deploy(order, umpire) : perform(order, umpire);
}

void Fight::win(int side, CombatEvent how, const Umpire& umpire) {
    clearUp(umpire);
    field_.verdict = victoryFor(side);
    umpire.tell(how, side);
}

void Fight::draw(CombatEvent how, const Umpire& umpire) {
    clearUp(umpire);
    field_.verdict = Verdict::Draw;
    umpire.tell(how, 0);
}

bool Fight::isOver(const Umpire& umpire) {
    if (field_.verdict) return true;
    const std::array stands{standingOf(0) > 0, standingOf(1) > 0};
    if (stands[0] != stands[1])
        win(stands[0] ? 0 : 1, CombatEvent::Annihilated, umpire);
    else if (!stands[0])
        draw(CombatEvent::MutualRuin, umpire);
    return field_.verdict.has_value();
}

void Fight::endTurn(const Umpire& umpire) {
    if (field_.turn - field_.lastLoss < stalemateTurns_) {
        ++field_.turn;
        field_.mover = 0;
        return beginTurn(umpire);
    }
    // Shares are compared as whole numbers, so that equal ones are exactly equal.
    const auto first = std::int64_t{worthLost(0)} * worthAtStart(1);
    const auto second = std::int64_t{worthLost(1)} * worthAtStart(0);
    if (first != second) return win(first < second ? 0 : 1, CombatEvent::Outlasted, umpire);
    draw(CombatEvent::Stalemate, umpire);
}

Situation Fight::situation() const {
    Situation now = phase();
    if (quietTurns() > 0 && !field_.verdict)
        now.gauges.push_back(
            {"Quiet turns, toward a stalemate", -1, quietTurns(), stalemateTurns_});
    if (!isDeploying()) return now;
    return {"Deployment",
            field_.setting().element == Element::Sea
                ? "Click a ship, and then where it should start."
                : "Click a unit, and then where it should start.",
            "Ready for battle",
            {},
            now.gauges};
}

BattleResult Fight::result() const {
    BattleResult result{field_.verdict.value_or(Verdict::Draw)};
    result.encounter = field_.setting().encounter.id;
    for (int unit = 0; unit < field_.size(); ++unit) {
        const Setting::Entrant& entrant = field_.setting().entrants[unit];
        if (!entrant.troops)
            result.units[entrant.unit.id] = field_[unit].fate;
        else if (entrant.isListed)
            result.figuresLost[entrant.unit.id] = conditionOf(unit).whole - conditionOf(unit).left;
    }
    return result;
}

} // namespace periplus::battle
