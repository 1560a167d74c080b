#include "core/battle/galley/battle.h"

#include "core/base/algorithm.h"
#include "core/dice/stream.h"

namespace periplus::battle::galley {

Battle::Battle(const Rules& rules, std::shared_ptr<const Setting> setting)
    : FightWith(std::move(setting), rules.stalemateRounds) {
    Fixed fixed{rules};
    for (const Setting::Entrant& entrant : field_.setting().entrants) {
        const auto& leader = field_.setting().encounter.sides[entrant.side].leader;
        Ship& ship = ships_[fixed.fits.size()];
        const Fit& fit = fixed.fits.emplace_back(
            fitOut(rules, entrant.unit, leader ? leader->rank : Rank::None));
        ship.marines = fit.marines;
        ship.sailors = fit.sailors;
        ship.hullPoints = fit.type.hullPoints;
        ship.rowers = fit.type.rowers;
        ship.topBank = fit.type.rowers / fit.type.banks;
        ship.loadedAt.resize(fit.mounts.size());
        ship.speed = rules.rowing.sustained;
    }
    fixed_ = std::make_shared<Fixed>(std::move(fixed));
}

// The lots that break ties are seeded by the dice, so that a player has no more of them to throw.
void Battle::beginTurn(const Umpire& umpire) {
    Numbers<32>& order = bound_.waiting;
    Numbers<32> faces(field_.size());
    std::uint32_t seed = field_.turn;
    for (int unit = 0; unit < field_.size(); ++unit) {
        if (!field_[unit].isActive()) continue;
        umpire.rollFor(unit);
        faces[unit] =
            umpire.dice.face({RollKind::Galley, rules().initiativeDie, field_[unit].side});
        seed = seed * 31 + faces[unit];
        order.push_back(unit);
    }
    Stream lots(seed, Purpose::Lots);
    // Each is sorted as one number: its die, its lot, and itself.
    constexpr int places = 1024;
    for (int& unit : order) unit += (faces[unit] * places + lots.below(places)) * places;
    std::sort(order.begin(), order.end());
    for (int& unit : order) unit %= places;
    callNext();
    umpire.tell(CombatEvent::NewRound, field_.mover, Field::nobody, Field::nobody, field_.turn);
}

/// Returns false if every ship has acted.
bool Battle::callNext() {
    bool called = false;
    for (; !bound_.waiting.empty(); bound_.waiting.pop_back()) {
        const int unit = bound_.waiting.back();
        if (!field_[unit].isActive()) continue;
        if (called && field_[unit].side != field_.mover) break;
        field_.mover = field_[unit].side;
        Ship& ship = ships_[unit];
        called = ship.acting = true;
        ship.moved = ship.burst = ship.closed = ship.threw = ship.cutting = false;
        ship.wants = Field::nobody;
    }
    return called;
}

void Battle::addOptions(int unit, std::vector<Option>& options) const {
    if (!ships_[unit].acting) return;
    if (mayRow(unit)) {
        const int sustained = sustainedSpeed(unit);
        forEachCourse(unit, topSpeed(unit), [&](const Course& course) {
            options.push_back({course.order, 0, course.speed() > sustained});
        });
    }
    if (mayBackOars(unit))
        options.push_back({{OrderKind::BackOars, unit, field_[unit].cell, field_[unit].facing}});
    addClosings(unit, options);
    addShots(unit, options);
}

bool Battle::perform(const Order& order, const Umpire& umpire) {
    using enum OrderKind;
    if (order.kind >= Finish) {
        finishPhase(order.kind == Finish, umpire);
        return true;
    }
    Ship& ship = ships_[order.unit];
    if (!ship.acting || !isUnitOrNobody(order.target)) return false;
    umpire.rollFor(order.unit);
    if (order.kind == Move || order.kind == OrderKind::Ram) {
        const std::optional<Course> course = courseFor(order);
        if (course) row(*course, umpire);
        return course.has_value();
    }
    if (order.cell != field_[order.unit].cell || order.facing != field_[order.unit].facing)
        return false;
    if (order.kind == Shoot || order.kind == Pitch) return shoot(order, umpire);
    if (order.kind == BackOars && mayBackOars(order.unit)) {
        ship.backing = ship.moved = true;
        ship.speed = 0;
        tell(umpire, CombatEvent::BackedOars, order.unit);
        return true;
    }
    if (!mayClose(order)) return false;
    close(order, umpire);
    return true;
}

void Battle::finishPhase(bool shoots, const Umpire& umpire) {
    for (int unit = field_.first(field_.mover); unit < field_.last(field_.mover); ++unit) {
        if (!ships_[unit].acting) continue;
        umpire.rollFor(unit);
        if (mayRow(unit)) row(usualCourse(unit), umpire);
        if (shoots) shootAtWill(unit, umpire);
        restOars(unit, umpire);
        ships_[unit].acting = false;
    }
    if (callNext()) return;
    fightMelees(umpire);
    burnAndSink(umpire);
    if (!isOver(umpire)) endTurn(umpire);
}

int Battle::worthAtStart(int side) const {
    int worth = 0;
    for (int unit = field_.first(side); unit < field_.last(side); ++unit)
        worth += fitOf(unit).type.hullPoints;
    return worth;
}

int Battle::worthLost(int side) const {
    int lost = worthAtStart(side);
    for (int unit = field_.first(side); unit < field_.last(side); ++unit)
        if (field_[unit].isActive()) lost -= ships_[unit].hullPoints;
    return lost;
}

int Battle::standingOf(int side) const {
    int fighting = 0;
    for (int unit = field_.first(side); unit < field_.last(side); ++unit)
        fighting += int{isFighting(unit)};
    return fighting;
}

bool Battle::isSound() const {
    const auto isUnit = [&](int unit) { return unit >= 0 && unit < field_.size(); };
    const auto isWithin = [](int value, int most) { return value >= 0 && value <= most; };
    for (int unit = 0; unit < field_.size(); ++unit) {
        const Ship& ship = ships_[unit];
        const Fit& fit = fitOf(unit);
        const bool names =
            std::ranges::all_of(std::array{ship.holds, ship.wants, ship.boards, ship.struckBy},
                                [&](int other) { return isUnitOrNobody(other); });
        if (!names || ship.loadedAt.size() != fit.mounts.size() ||
            !isWithin(ship.hullPoints, fit.type.hullPoints) ||
            !isWithin(ship.rowers, fit.type.rowers) || !isWithin(ship.marines, fit.marines) ||
            !isWithin(ship.sailors, fit.sailors))
            return false;
    }
    return std::all_of(bound_.waiting.begin(), bound_.waiting.end(), isUnit);
}

} // namespace periplus::battle::galley
