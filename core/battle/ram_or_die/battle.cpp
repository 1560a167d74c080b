#include "core/battle/ram_or_die/battle.h"

namespace periplus::battle::ram_or_die {
namespace {

/// The side with fewer expert crews goes first, or else the attacker.
int firstSideOf(const Encounter& encounter) {
    const auto experts = [&](int side) {
        return std::ranges::count(encounter.sides[side].units, Crew::Expert,
                                  &Encounter::Unit::crew);
    };
    return experts(1) < experts(0) ? 1 : 0;
}

} // namespace

Battle::Battle(const Rules& rules, std::shared_ptr<const Setting> setting)
    : FightWith(std::move(setting), rules.stalemateTurns),
      fixed_(std::make_shared<Fixed>(
          Fixed{rules, Rowing(rules, field_.board()), firstSideOf(field_.setting().encounter)})) {}

void Battle::beginTurn(const Umpire&) {
    field_.mover = fixed_->firstSide;
}

bool Battle::mayBoard(int unit, int target) const {
    return target >= 0 && target < field_.size() && field_[unit].isActive() &&
           !ships_[unit].attacked &&
           field_.enemyAt(field_[target].cell, field_[unit].side) == target &&
           field_.board().direction(field_[unit].cell, field_[target].cell) >= 0;
}

bool Battle::anyoneMayBoard() const {
    for (int unit = field_.first(field_.mover); unit < field_.last(field_.mover); ++unit) {
        if (!field_[unit].isActive() || ships_[unit].attacked) continue;
        for (int way = 0; way < directions; ++way)
            if (mayBoard(unit, field_.enemyAt(field_[unit].cell + field_.board().step(way),
                                              field_.mover)))
                return true;
    }
    return false;
}

void Battle::addOptions(int unit, std::vector<Option>& options) const {
    const Unit& own = field_[unit];
    if (bound_.phase == Bound::Moving) {
        if (!ships_[unit].moved)
            forEachMove(unit, [&](const Order& order) { options.push_back({order}); });
        return;
    }
    for (int way = 0; way < directions; ++way)
        if (const int target = field_.occupant(own.cell + field_.board().step(way));
            mayBoard(unit, target))
            options.push_back({{OrderKind::Board, unit, own.cell, own.facing, target}});
}

bool Battle::mayMove(const Order& order) const {
    const bool ram = order.kind == OrderKind::Ram;
    const auto isOpen = [&](Cell cell) { return field_.isFree(cell); };
    return fixed_->rowing.reaches(field_[order.unit], isOpen, order.cell, order.facing, ram) &&
           ram == order.isAttack() &&
           order.target == (ram ? targetFrom(order.cell, order.facing) : Field::nobody);
}

bool Battle::move(const Order& order) {
    if (ships_[order.unit].moved || !mayMove(order)) return false;
    field_.move(order.unit, order.cell, order.facing);
    ships_[order.unit] = {true, order.isAttack(), order.target,
                          order.isAttack() ? ++bound_.rams : 0};
    return true;
}

bool Battle::perform(const Order& order, const Umpire& umpire) {
    const bool moving = bound_.phase == Bound::Moving;
    if (order.kind == OrderKind::Finish) {
        if (moving) settleRams(umpire);
        if (isOver(umpire)) return true;
        bound_.phase = Bound::Boarding;
        if (!moving || !anyoneMayBoard()) endBound(umpire);
        return true;
    }
    if (moving) return order.kind <= OrderKind::Ram && move(order);
    if (order.kind != OrderKind::Board || !mayBoard(order.unit, order.target)) return false;
    board(order.unit, order.target, umpire);
    isOver(umpire);
    return true;
}

// All rams come first, and then the boardings that follow the misses.
void Battle::settleRams(const Umpire& umpire) {
    std::array<int, mostUnits> rammers{};
    for (int unit = field_.first(field_.mover); unit < field_.last(field_.mover); ++unit)
        if (ships_[unit].ramNumber > 0) rammers[ships_[unit].ramNumber - 1] = unit;
    for (int i = 0; i < bound_.rams; ++i) ram(rammers[i], umpire);
    for (int i = 0; i < bound_.rams; ++i) {
        const int target = std::exchange(ships_[rammers[i]].target, Field::nobody);
        if (field_[target].isActive()) board(rammers[i], target, umpire);
    }
}

void Battle::ram(int unit, const Umpire& umpire) {
    const int target = ships_[unit].target;
    const Unit victim = field_[target];
    const int facing = field_[unit].facing;
    if (!victim.onBoard) return;
    umpire.rollFor(unit);
    if (!rollRam(rules(), crewOf(unit), aspectOf(facing, victim.facing), umpire.dice))
        return umpire.tell(CombatEvent::RamMissed, field_.mover, unit, target);
    field_.lose(target, UnitFate::Sunk, false);
    field_.move(unit, victim.cell, facing);
    umpire.tell(victim.isActive() ? CombatEvent::Rammed : CombatEvent::WreckSunk, field_.mover,
                unit, target);
}

void Battle::board(int unit, int target, const Umpire& umpire) {
    ships_[unit].attacked = true;
    umpire.rollFor(unit);
    const bool won = rollBoarding(rules(), crewOf(unit), crewOf(target), umpire.dice);
    field_.lose(won ? target : unit, UnitFate::Captured, true);
    umpire.tell(won ? CombatEvent::Boarded : CombatEvent::BoardersRepelled, field_.mover, unit,
                target);
}

void Battle::endBound(const Umpire& umpire) {
    bound_ = {};
    std::fill(ships_.begin() + field_.first(field_.mover),
              ships_.begin() + field_.last(field_.mover), Ship{});
    if (field_.mover == fixed_->firstSide)
        field_.mover = 1 - field_.mover;
    else
        endTurn(umpire);
}

Prospect Battle::prospectOf(const Order& attack) const {
    const Unit& target = field_[attack.target];
    const std::optional<Aspect> aspect = attack.kind == OrderKind::Ram
                                             ? std::optional(aspectOf(attack.facing, target.facing))
                                             : std::nullopt;
    const Prospect odds = oddsOf(rules(), crewOf(attack.unit), crewOf(attack.target), aspect);
    return target.isActive() ? odds : Prospect{odds.sinks};
}

std::optional<Order> Battle::intentOf(int unit) const {
    if (ships_[unit].target < 0) return std::nullopt;
    return Order{OrderKind::Ram, unit, field_[unit].cell, field_[unit].facing, ships_[unit].target};
}

std::string Battle::describe(int unit) const {
    return fmt::format("{} crew, with a move of {}", capitalised(nameOf(crewOf(unit))),
                       rules().points.value);
}

Situation Battle::phase() const {
    Situation now{"Move", "Click a ship, and then a hex to move or an enemy to ram.",
                  "End the move"};
    if (bound_.phase == Bound::Boarding)
        now = {"Boarding", "Click a ship, and then an enemy beside it to board.", "End the turn"};
    for (const int side : {0, 1})
        now.gauges.push_back({"Ships in action", side, field_.activeOf(side),
                              field_.last(side) - field_.first(side)});
    return now;
}

bool Battle::isSound() const {
    std::vector<int> numbers;
    for (int unit = 0; unit < field_.size(); ++unit) {
        const Ship& each = ships_[unit];
        if (!isUnitOrNobody(each.target)) return false;
        if (each.ramNumber != 0 && field_[unit].side != field_.mover) return false;
        if (each.ramNumber != 0 && each.target < 0 && bound_.phase == Bound::Moving &&
            !field_.verdict)
            return false;
        if (each.ramNumber != 0) numbers.push_back(each.ramNumber);
    }
    std::ranges::sort(numbers);
    for (int i = 0; i < std::ssize(numbers); ++i)
        if (numbers[i] != i + 1) return false;
    return std::ssize(numbers) == bound_.rams;
}

} // namespace periplus::battle::ram_or_die
