#include "core/battle/galley/battle.h"

namespace periplus::battle::galley {

int Battle::sustainedSpeed(int unit) const {
    const Ship& ship = ships_[unit];
    return speedOf(rules(), fitOf(unit).type, rules().rowing.sustained, ship.hullPoints,
                   ship.rowers, ship.tired > 0);
}

int Battle::topSpeed(int unit) const {
    const Ship& ship = ships_[unit];
    if (ship.tired > 0) return sustainedSpeed(unit);
    const ShipType& type = fitOf(unit).type;
    return speedOf(rules(), type, std::max<int>(type.burst, rules().rowing.sustained),
                   ship.hullPoints, ship.rowers, false);
}

/// A ship that turns in every round has no need to.
bool Battle::mayBackOars(int unit) const {
    return mayRow(unit) && !ships_[unit].backing && ships_[unit].rowers > 0 &&
           fitOf(unit).type.turnsOnceIn > 1;
}

std::optional<Course> Battle::courseFor(const Order& order) const {
    std::optional<Course> found;
    if (mayRow(order.unit))
        forEachCourse(order.unit, topSpeed(order.unit), [&](const Course& course) {
            if (course.order == order) found = course;
        });
    return found;
}

/// Straight on as before, but with no burst.
Course Battle::usualCourse(int unit) const {
    Course course{{OrderKind::Move, unit, field_[unit].cell, field_[unit].facing}};
    for (const int limit = std::min(ships_[unit].speed, sustainedSpeed(unit));
         advance(course, limit);) {
    }
    return course;
}

std::optional<Order> Battle::intentOf(int unit) const {
    const Ship& ship = ships_[unit];
    if (ship.boards >= 0)
        return Order{OrderKind::Board, unit, field_[unit].cell, field_[unit].facing, ship.boards};
    return ship.acting && mayRow(unit) ? std::optional(usualCourse(unit).order) : std::nullopt;
}

/// Returns whether the rowers make the burst.
bool Battle::strain(int unit, const Umpire& umpire) {
    Ship& ship = ships_[unit];
    const Stroke before = ship;
    ship.burst = rollBurst(rules(), ship, fitOf(unit).burstModifier, umpire.dice);
    if (!ship.burst)
        tell(umpire, CombatEvent::Spent, unit, Field::nobody, ship.tired);
    else if (!before.bursting)
        tell(umpire, CombatEvent::Burst, unit, Field::nobody, ship.freeRounds + 1);
    else if (before.freeRounds == 0)
        tell(umpire, CombatEvent::BurstHeld, unit);
    return ship.burst;
}

void Battle::row(Course course, const Umpire& umpire) {
    const int unit = course.order.unit;
    Ship& ship = ships_[unit];

    // 1. A crew that fails gets only as far along the course as a tired one can.
    if (course.speed() > sustainedSpeed(unit) && !strain(unit, umpire)) {
        const Course meant = course;
        const int limit = std::min(sustainedSpeed(unit), meant.before + meant.after);
        course = {{OrderKind::Move, unit, field_[unit].cell, field_[unit].facing}};
        while (advance(course, std::min(limit, meant.before))) {
        }
        if (course.before == meant.before) course.turn = meant.turn;
        course.order.facing = turned(course.order.facing, course.turn);
        while (advance(course, limit)) {
        }
    }

    // 2. A round of backing oars with no turn in it readies the ship to go ahead.
    field_.move(unit, course.order.cell, course.order.facing);
    ship.moved = true;
    ship.speed = course.speed();
    if (course.turn == 0)
        ship.backing = false;
    else if (!ship.backing)
        ship.turnsAt = field_.turn + fitOf(unit).type.turnsOnceIn;

    // 3. The ram.
    const int target = course.order.target;
    if (target < 0) return;
    ship.closed = true;
    const int damage = rollRam(rules(), fitOf(unit), fitOf(target), umpire.dice);
    hole(target, damage, unit);
    tell(umpire, damage > 0 ? CombatEvent::Holed : CombatEvent::Glanced, unit, target, damage);
    checkHull(target, umpire);
}

void Battle::restOars(int unit, const Umpire& umpire) {
    if (ships_[unit].burst) return;
    if (const int rounds = ease(rules(), ships_[unit], umpire.dice); rounds > 0)
        tell(umpire, CombatEvent::Eased, unit, Field::nobody, rounds);
}

} // namespace periplus::battle::galley
