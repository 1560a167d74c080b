#include "core/base/algorithm.h"
#include "core/battle/galley/battle.h"

namespace periplus::battle::galley {
namespace {

/// The neighbours that a unit names in one field of its state, or that name it there.
Neighbours linkedBy(const Battle& battle, int unit, int Ship::*link) {
    const Field& field = battle.field();
    Neighbours linked;
    for (int way = 0; way < directions; ++way) {
        const int other = field.occupant(field[unit].cell + field.board().step(way));
        if (other >= 0 && (battle.ship(unit).*link == other || battle.ship(other).*link == unit))
            linked.push_back(other);
    }
    return linked;
}

} // namespace

Neighbours Battle::lashedTo(int unit) const {
    return linkedBy(*this, unit, &Ship::holds);
}

Neighbours Battle::foesOf(int unit) const {
    return linkedBy(*this, unit, &Ship::boards);
}

bool Battle::mayClose(const Order& order) const {
    const Ship& ship = ships_[order.unit];
    if (isInMelee(order.unit) || order.aim != Aim::Hull) return false;
    const Neighbours lashed = lashedTo(order.unit);
    if (order.kind == OrderKind::CutFree)
        return !ship.closed && !lashed.empty() && !order.isAttack();
    if (order.kind == OrderKind::Board) return contains(lashed, order.target);
    return order.kind == OrderKind::Grapple && order.isAttack() && !ship.closed && ship.holds < 0 &&
           !contains(lashed, order.target) &&
           field_.enemyAt(field_[order.target].cell, field_[order.unit].side) == order.target &&
           field_.board().distance(order.cell, field_[order.target].cell) == 1;
}

void Battle::addClosings(int unit, std::vector<Option>& options) const {
    const Unit& own = field_[unit];
    const auto consider = [&](OrderKind kind, int target) {
        if (const Order order{kind, unit, own.cell, own.facing, target}; mayClose(order))
            options.push_back({order});
    };
    consider(OrderKind::CutFree, Field::nobody);
    for (int way = 0; way < directions; ++way)
        if (const int target = field_.enemyAt(own.cell + field_.board().step(way), own.side);
            target >= 0)
            for (const OrderKind kind : {OrderKind::Grapple, OrderKind::Board})
                consider(kind, target);
}

/// A ship wishes for whatever it tried in its last turn.
bool Battle::isMutual(const Order& order) const {
    if (order.kind == OrderKind::Grapple) return ships_[order.target].wants == order.unit;
    const Neighbours lashed = lashedTo(order.unit);
    return std::all_of(lashed.begin(), lashed.end(),
                       [&](int other) { return ships_[other].cutting; });
}

void Battle::close(const Order& order, const Umpire& umpire) {
    Ship& ship = ships_[order.unit];
    ship.moved = true;
    if (order.kind == OrderKind::Board) {
        ship.boards = order.target;
        ship.crossing = true;
        takeStock(order.unit);
        takeStock(order.target);
        return tell(umpire, CombatEvent::Crossed, order.unit, order.target, ship.men());
    }
    ship.closed = true;
    ship.speed = 0;
    if (order.kind == OrderKind::CutFree) {
        ship.cutting = true;
        const bool isFree =
            isMutual(order) || umpire.dice.check(RollKind::Galley, rules().closing.cutsFree, Cut);
        if (isFree) castOff(order.unit);
        return tell(umpire, isFree ? CombatEvent::CutFree : CombatEvent::StillHeld, order.unit);
    }
    ship.wants = order.target;
    const bool holds =
        isMutual(order) || umpire.dice.check(RollKind::Galley, rules().closing.grapples, Grapple);
    if (holds) {
        ship.holds = order.target;
        ships_[order.target].speed = 0;
    }
    tell(umpire, holds ? CombatEvent::Grappled : CombatEvent::GrappleFailed, order.unit,
         order.target);
}

void Battle::castOff(int unit) {
    const Neighbours lashed = lashedTo(unit);
    ships_[unit].holds = ships_[unit].boards = Field::nobody;
    for (const int other : lashed) {
        if (ships_[other].holds == unit) ships_[other].holds = Field::nobody;
        if (ships_[other].boards == unit) ships_[other].boards = Field::nobody;
        takeStock(other);
    }
    takeStock(unit);
}

/// After any change in who boards or holds whom. A fight lasts, for morale, until the ships part.
void Battle::takeStock(int unit) {
    Ship& ship = ships_[unit];
    ship.inMelee = !foesOf(unit).empty();
    if (ship.inMelee && ship.began == 0) ship.began = ship.men();
    if (lashedTo(unit).empty()) static_cast<Nerve&>(ship) = {};
}

/// `company` is the deck as the round began. Its men are dealt round its foes.
void Battle::strikeBlows(int unit, const Company& company, const Umpire& umpire) {
    const Neighbours foes = foesOf(unit);
    umpire.rollFor(unit);
    for (int place = 0; place < countOf(foes); ++place) {
        Ship& foe = ships_[foes[place]];
        const int modifier =
            blowModifier(rules(), fitOf(unit), ships_[unit].crossing, foe.crossing);
        Harm harm;
        for (int man = place; man < company.men(); man += countOf(foes))
            rollBlow(rules(), man < company.marines, modifier, fitOf(foes[place]), foe, harm,
                     umpire.dice);
        if (harm.hits > 0) field_.lastLoss = field_.turn;
        tell(umpire, CombatEvent::Blows, unit, foes[place], 0, harm);
    }
}

void Battle::testNerves(const Numbers<32>& ships, bool ofDefenders, const Umpire& umpire) {
    for (const int unit : ships) {
        Ship& ship = ships_[unit];
        const Neighbours foes = foesOf(unit);
        const bool isBoarded = countOf(foes) > int{ship.boards >= 0};
        if (foes.empty() || isBoarded != ofDefenders) continue;
        umpire.rollFor(unit);
        const std::optional<bool> holds =
            rollNerve(rules(), fitOf(unit), ship.men(), ship, umpire.dice);
        if (!holds) continue;
        const int foe = foes.front();
        if (*holds) {
            tell(umpire, CombatEvent::StoodFast, unit);
        } else if (isBoarded) {
            lose(unit, UnitFate::Captured);
            tell(umpire, CombatEvent::Yielded, unit, foe);
        } else {
            ship.boards = Field::nobody;
            tell(umpire, CombatEvent::WentBack, unit, foe);
        }
    }
}

void Battle::fightMelees(const Umpire& umpire) {
    // 1. Every deck strikes with the men that it had before any fell.
    Numbers<32> ships;
    Numbers<32> firstFoes;
    boost::container::small_vector<Company, 32> companies;
    for (int unit = 0; unit < field_.size(); ++unit) {
        const Neighbours foes = isInMelee(unit) ? foesOf(unit) : Neighbours();
        if (foes.empty()) continue;
        ships.push_back(unit);
        firstFoes.push_back(foes.front());
        companies.push_back(ships_[unit]);
    }
    for (std::size_t i = 0; i < ships.size(); ++i) strikeBlows(ships[i], companies[i], umpire);

    // 2. An empty deck is taken.
    for (std::size_t i = 0; i < ships.size(); ++i) {
        if (ships_[ships[i]].men() > 0) continue;
        lose(ships[i], UnitFate::Captured);
        tell(umpire, CombatEvent::Deserted, ships[i], firstFoes[i]);
    }

    // 3. Boarders test first, since nobody yields to men who have gone back.
    testNerves(ships, false, umpire);
    testNerves(ships, true, umpire);
    for (Ship& ship : ships_) ship.crossing = false;
    for (const int unit : ships) takeStock(unit);
}

} // namespace periplus::battle::galley
