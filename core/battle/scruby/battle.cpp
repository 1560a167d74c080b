#include "core/battle/scruby/battle.h"

#include "core/base/algorithm.h"

namespace periplus::battle::scruby {
namespace {

/// An army's own edge is the one behind it, as the two stand at the start.
std::vector<int> stepsToHome(const Field& field, int side) {
    const Board& board = field.board();
    double east = 0;
    double south = 0;
    for (int unit = 0; unit < field.size(); ++unit) {
        const int of = field[unit].side;
        const double share = (of == side ? 1.0 : -1.0) / field.activeOf(of);
        east += share * board.hexOf(field[unit].cell).column;
        south += share * board.hexOf(field[unit].cell).row;
    }
    std::vector<int> steps(board.cells());
    for (const Cell cell : board.passable()) {
        const auto [column, row] = board.hexOf(cell);
        if (std::abs(east) > std::abs(south))
            steps[cell] = east < 0 ? column : board.width() - 1 - column;
        else
            steps[cell] = south < 0 ? row : board.height() - 1 - row;
    }
    return steps;
}

} // namespace

Battle::Battle(const Rules& rules, std::shared_ptr<const Setting> setting)
    : FightWith(std::move(setting), rules.stalemateTurns) {
    Fixed fixed{rules, {}, {stepsToHome(field_, 0), stepsToHome(field_, 1)}};
    for (const Setting::Entrant& entrant : field_.setting().entrants)
        fixed.musters.push_back(musterFor(rules, entrant.troops.value_or(TroopType{}), entrant.unit,
                                          titleOf(entrant.unit)));
    fixed_ = std::make_shared<Fixed>(std::move(fixed));
}

Foes Battle::foesAt(Cell cell, int side) const {
    Foes foes;
    for (int way = 0; way < directions; ++way)
        if (const int other = field_.enemyAt(cell + field_.board().step(way), side);
            other >= 0 && !isGeneral(other))
            foes.push_back(other);
    return foes;
}

bool Battle::isEngaged(int unit) const {
    const Foes foes = foesOf(unit);
    return !isGeneral(unit) &&
           std::any_of(foes.begin(), foes.end(), [&](int foe) { return isStanding(foe); });
}

Sector Battle::sectorOf(Cell cell, int facing, Cell neighbour) const {
    using enum Sector;
    constexpr std::array clockwise{Front, Front, UnshieldedFlank, Rear, ShieldedFlank, Front};
    return clockwise[turned(field_.board().direction(cell, neighbour), -facing)];
}

void Battle::beginTurn(const Umpire& umpire) {
    umpire.rollFor(Field::nobody);
    bound_ = {};
    field_.mover = rollFirstSide(rules(), umpire.dice);
    umpire.tell(CombatEvent::MovesFirst, field_.mover, Field::nobody, Field::nobody, field_.turn);
    beginMove(umpire);
}

void Battle::beginMove(const Umpire& umpire) {
    rouseWarBands(umpire);
    for (int unit = field_.first(field_.mover); unit < field_.last(field_.mover); ++unit)
        if (field_[unit].isActive() && band(unit).routing) flee(unit, umpire);
}

void Battle::addOptions(int unit, std::vector<Option>& options) const {
    const Unit& own = field_[unit];
    for (int target = field_.first(1 - own.side); target < field_.last(1 - own.side); ++target)
        if (mayShoot(unit, target))
            options.push_back({{OrderKind::Shoot, unit, own.cell, own.facing, target}});
    if (!mayMove(unit)) return;
    std::vector<Stop> stops;
    findStops(unit, stops);
    for (const Stop& stop : stops) {
        forEachCharge(unit, stop, [&](const Order& charge) { options.push_back({charge}); });
        for (int facing = 0; facing < directions; ++facing)
            if (allows(unit, stop, facing))
                options.push_back({{OrderKind::Move, unit, stop.cell, facing}});
    }
}

bool Battle::perform(const Order& order, const Umpire& umpire) {
    if (order.kind >= OrderKind::Finish) {
        finishMove(order.kind == OrderKind::Finish, umpire);
        return true;
    }
    if (order.aim != Aim::Hull || !isUnitOrNobody(order.target)) return false;
    if (order.kind != OrderKind::Shoot) return march(order);
    const Unit& own = field_[order.unit];
    if (order.cell != own.cell || order.facing != own.facing || !order.isAttack() ||
        !mayShoot(order.unit, order.target))
        return false;
    shoot(order.unit, order.target, umpire);
    isOver(umpire);
    return true;
}

void Battle::finishMove(bool shoots, const Umpire& umpire) {
    for (int unit = field_.first(field_.mover); unit < field_.last(field_.mover) && shoots; ++unit)
        shootAtWill(unit, umpire);
    if (isOver(umpire)) return;
    if (!std::exchange(bound_.second, true)) {
        field_.mover = 1 - field_.mover;
        return beginMove(umpire);
    }
    rouseWarBands(umpire);
    shootOnContact(umpire);
    fightMelees(umpire);
    testMorale(umpire);
    rally(umpire);
    for (int unit = 0; unit < field_.size(); ++unit) {
        const Band& was = band(unit);
        ships_[unit] = {was.dead,
                        was.routing,
                        was.routedIn,
                        was.shakenIn,
                        was.disarmed,
                        was.temper,
                        allowanceOf(unit) % rules().marching.hex,
                        was.struckBy};
    }
    if (!isOver(umpire)) endTurn(umpire);
}

int Battle::worthAtStart(int side) const {
    int figures = 0;
    for (int unit = field_.first(side); unit < field_.last(side); ++unit)
        figures += musterOf(unit).figures;
    return figures;
}

int Battle::worthLost(int side) const {
    int dead = 0;
    for (int unit = field_.first(side); unit < field_.last(side); ++unit) dead += band(unit).dead;
    return dead;
}

int Battle::standingOf(int side) const {
    int standing = 0;
    for (int unit = field_.first(side); unit < field_.last(side); ++unit)
        standing += int{isStanding(unit)};
    return standing;
}

bool Battle::isSound() const {
    for (int unit = 0; unit < field_.size(); ++unit) {
        const Band& each = band(unit);
        const bool inchesFit =
            each.spent >= 0 && each.carry >= 0 && each.carry < rules().marching.hex;
        if (each.dead < 0 || figuresOf(unit) < int{isTarget(unit)} || !inchesFit ||
            !isUnitOrNobody(each.meets) || !isUnitOrNobody(each.struckBy))
            return false;
    }
    return true;
}

} // namespace periplus::battle::scruby
