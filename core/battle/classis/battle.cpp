// The sequence of a bound, and the end of the battle.

#include "core/battle/classis/battle.h"

#include "core/base/algorithm.h"

namespace periplus::battle::classis {

Battle::Battle(const Rules& rules, std::shared_ptr<const Setting> setting)
    : FightWith(std::move(setting), rules.stalemateTurns) {
    Fixed fixed{rules};
    for (const Setting::Entrant& entrant : field_.setting().entrants) {
        fixed.cf.push_back(rules[entrant.shipClass].cf +
                           (entrant.unit.flagship ? rules.admiral.value : 0));
        fixed.fleetCf[entrant.side] += fixed.cf.back();
    }
    fixed_ = std::make_shared<Fixed>(std::move(fixed));
}

void Battle::beginTurn(const Umpire& umpire) {
    umpire.rollFor(Field::nobody);
    field_.mover = rollFirstSide(rules(), umpire.dice);
    umpire.tell(CombatEvent::MovesFirst, field_.mover, -1, -1, field_.turn);
    bound_ = {};
    beginBound(umpire);
}

void Battle::beginBound(const Umpire& umpire) {
    for (Ship& each : ships_) each = {.boards = each.boards};
    bound_.phase = Bound::Moving;
    umpire.rollFor(Field::nobody);
    bound_.points = bound_.rolled =
        rollInitiative(rules(), field_.activeOf(field_.mover), umpire.dice);
    umpire.tell(CombatEvent::Initiative, field_.mover, -1, -1, bound_.points);
}

void Battle::addOptions(int unit, std::vector<Option>& options) const {
    const Unit& own = field_[unit];
    const auto offer = [&](OrderKind kind, int target) {
        if (target >= 0) options.push_back({{kind, unit, own.cell, own.facing, target}});
    };
    switch (bound_.phase) {
    case Bound::Moving:
        if (!ships_[unit].moved) addMoves(unit, options);
        std::erase_if(options, [&](const Option& option) { return option.cost > bound_.points; });
        break;
    case Bound::Shooting:
        if (!ships_[unit].shot) offer(OrderKind::Shoot, shotFrom(unit, own.cell, own.facing));
        break;
    case Bound::Ramming: offer(OrderKind::Ram, ships_[unit].rams); break;
    case Bound::Boarding:
        if (!lockedWith(unit).empty()) break;
        for (int way = 0; way < directions; ++way)
            offer(OrderKind::Board, field_.enemyAt(own.cell + field_.board().step(way), own.side));
        break;
    }
}

bool Battle::perform(const Order& order, const Umpire& umpire) {
    if (order.kind >= OrderKind::Finish) {
        if (order.kind == OrderKind::Pass && bound_.phase != Bound::Shooting) return false;
        finishPhase(order.kind == OrderKind::Pass, umpire);
        return true;
    }
    listOptions(order.unit, scratch_);
    const auto option = std::ranges::find(scratch_, order, &Option::order);
    if (option == scratch_.end()) return false;
    bound_.points -= option->cost;
    switch (bound_.phase) {
    case Bound::Moving: move(order); break;
    case Bound::Shooting: shoot(order.unit, umpire); break;
    case Bound::Ramming: ram(order.unit, umpire); break;
    case Bound::Boarding:
        ships_[order.unit].boards = order.target;
        umpire.tell(CombatEvent::Grappled, field_.mover, order.unit, order.target);
        break;
    }
    return true;
}

/// Ramming needs a decision only where there is a lead ship to name.
bool Battle::hasChoices() const {
    for (int unit = field_.first(field_.mover); unit < field_.last(field_.mover); ++unit) {
        listOptions(unit, scratch_);
        if (scratch_.empty()) continue;
        if (bound_.phase != Bound::Ramming || rammersOf(ships_[unit].rams).size() > 1) return true;
    }
    return false;
}

// A phase with nothing to decide passes by itself.
void Battle::finishPhase(bool pass, const Umpire& umpire) {
    do {
        switch (bound_.phase) {
        case Bound::Moving: runTheRest(); break;
        case Bound::Shooting:
            for (int unit = field_.first(field_.mover); unit < field_.last(field_.mover) && !pass;
                 ++unit)
                shoot(unit, umpire);
            break;
        case Bound::Ramming: settleRams(umpire); break;
        case Bound::Boarding:
            settleMelees(umpire);
            castOffEndlessMelees(umpire);
            return endBound(umpire);
        }
        bound_.phase = static_cast<Bound::Phase>(bound_.phase + 1);
    } while (!hasChoices());
}

int Battle::worthLost(int side) const {
    int lost = 0;
    for (int unit = field_.first(side); unit < field_.last(side); ++unit)
        if (!field_[unit].isActive()) lost += cfOf(unit);
    return lost;
}

bool Battle::hasLostAdmiral(int side) const {
    for (int unit = field_.first(side); unit < field_.last(side); ++unit)
        if (isFlagship(unit)) return !field_[unit].isActive();
    return false;
}

int Battle::breakingPoint(int side) const {
    return divideRoundingUp(worthAtStart(side), rules().breaksAtOneIn);
}

void Battle::endBound(const Umpire& umpire) {
    if (isOver(umpire)) return;
    for (const int side : {0, 1}) {
        const int lost = worthLost(side);
        if ((hasLostAdmiral(side) || lost >= breakingPoint(side)) && lost > worthLost(1 - side))
            return win(1 - side, CombatEvent::Broke, umpire);
    }
    if (std::exchange(bound_.second, true)) return endTurn(umpire);
    field_.mover = 1 - field_.mover;
    beginBound(umpire);
}

std::optional<Order> Battle::intentOf(int unit) const {
    const Unit& own = field_[unit];
    const Ship& state = ships_[unit];
    if (state.rams >= 0) return Order{OrderKind::Ram, unit, own.cell, own.facing, state.rams};
    if (state.boards >= 0) return Order{OrderKind::Board, unit, own.cell, own.facing, state.boards};
    const bool toMove = !isDeploying() && !field_.verdict && bound_.phase == Bound::Moving &&
                        own.side == field_.mover;
    if (!toMove || !own.isActive() || state.moved || !lockedWith(unit).empty()) return std::nullopt;
    return run(unit, typeOf(unit).move, 0).order;
}

std::string Battle::describe(int unit) const {
    return fmt::format("CF {}, moves {}{}{}", cfOf(unit), typeOf(unit).move.value,
                       typeOf(unit).shoots ? ", shoots" : "",
                       lockedWith(unit).empty() ? "" : "; locked in a boarding");
}

Situation Battle::phase() const {
    static const std::array<Situation, 4> phases{
        {{"Move", "Slowing and turning cost initiative points. A ship left alone runs straight on.",
          "Let the rest run on"},
         {"Shoot", "Click a ship, and then its target.", "Shoot with all", "Hold fire"},
         {"Ram", "Click the ship that leads a ram, and then its target.", "Ram, strongest leading"},
         {"Board", "Click a ship, and then an enemy beside it to grapple.",
          "Fight the boardings"}}};
    Situation now = phases.at(bound_.phase);
    if (!isDeploying() && !field_.verdict)
        now.gauges.push_back({"Initiative points", field_.mover, bound_.points, bound_.rolled});
    for (const int side : {0, 1})
        now.gauges.push_back(
            {hasLostAdmiral(side) ? "CF lost, and the admiral" : "CF lost, toward breaking", side,
             worthLost(side), breakingPoint(side)});
    return now;
}

bool Battle::isSound() const {
    const auto isBeside = [&](int unit, int other) {
        return isUnitOrNobody(other) &&
               (other < 0 ||
                (field_[unit].isActive() && field_[other].onBoard &&
                 field_.board().direction(field_[unit].cell, field_[other].cell) >= 0));
    };
    for (int unit = 0; unit < field_.size(); ++unit)
        if (!isBeside(unit, ships_[unit].rams) || !isBeside(unit, ships_[unit].boards))
            return false;
    return bound_.phase >= Bound::Moving && bound_.phase <= Bound::Boarding;
}

} // namespace periplus::battle::classis
