#include "core/base/algorithm.h"
#include "core/battle/scruby/battle.h"

namespace periplus::battle::scruby {
namespace {

/// A search for the cheapest way to each place. Its tables are kept from one search to the next,
/// and left clean.
class Search {
public:
    void run(const Battle& battle, int unit, std::optional<Cell> goal, bool mayLeave,
             std::vector<Stop>& stops) {
        battle_ = &battle;
        unit_ = unit;
        goal_ = goal;
        stops_ = &stops;
        const Field& field = battle.field();
        const Unit& own = field[unit];
        ways_ = battle.isFormed(unit) && !battle.band(unit).routing ? directions : 1;
        allowance_ = battle.allowanceOf(unit);
        shy_ = battle.isGeneral(unit) || battle.band(unit).routing;
        leaving_ = battle.isEngaged(unit);
        places_.resize(
            std::max<std::size_t>(places_.size(), std::size_t{directions} * field.board().cells()));
        watched_.resize(places_.size() / directions);
        watch(true);

        stops.clear();
        queue_.clear();
        // A unit that leaves a melee faces about for nothing.
        for (int turn = 0; turn < (leaving_ && mayLeave ? ways_ : 1); ++turn)
            arrive(own.cell, turned(own.facing, turn), battle.band(unit).spent);
        for (std::size_t next = 0; next != queue_.size();)
            goOn(Stop(stops[queue_[next++]]), mayLeave);

        watch(false);
        for (const Stop& stop : stops) placeOf(stop.cell, stop.facing) = 0;
        std::erase_if(stops, [&](const Stop& stop) {
            return stop.cell != own.cell && !field.isFree(stop.cell);
        });
    }

private:
    int& placeOf(Cell cell, int facing) { return places_[cell * ways_ + (ways_ > 1 ? facing : 0)]; }

    /// Marks the hexes that touch an enemy.
    void watch(bool on) {
        const Field& field = battle_->field();
        const Unit& own = field[unit_];
        const int reach = allowance_ / battle_->rules().marching.hex + 1;
        for (int foe = field.first(1 - own.side); foe < field.last(1 - own.side); ++foe)
            if (field.board().distance(own.cell, field[foe].cell) <= reach &&
                battle_->isTarget(foe))
                for (int way = 0; way < directions; ++way)
                    watched_[field[foe].cell + field.board().step(way)] = static_cast<char>(on);
    }

    void arrive(Cell cell, int facing, int spent) {
        if (spent > allowance_) return;
        int& place = placeOf(cell, facing);
        if (place != 0 && (*stops_)[place - 1].spent <= spent) return;
        if (goal_ && spent + battle_->inchesBetween(cell, *goal_) > allowance_) return;
        if (place == 0) {
            stops_->push_back({cell, facing, spent, watched_[cell] != 0});
            place = countOf(*stops_);
        }
        (*stops_)[place - 1].spent = spent;
        queue_.push_back(place - 1);
    }

    void goOn(const Stop& from, bool mayLeave) {
        const Field& field = battle_->field();
        const Marching& marching = battle_->rules().marching;
        const bool isStart = from.cell == field[unit_].cell;
        if (from.inContact && !isStart) return;
        if (ways_ > 1)
            for (const int side : {-1, 1})
                arrive(from.cell, turned(from.facing, side), from.spent + marching.turning);
        if ((leaving_ && !mayLeave) || from.spent + marching.hex > allowance_) return;
        if (ways_ > 1) return step(from, from.facing, isStart);
        for (int way = 0; way < directions; ++way) step(from, way, isStart);
    }

    void step(const Stop& from, int way, bool isStart) {
        const Field& field = battle_->field();
        const Marching& marching = battle_->rules().marching;
        const Cell cell = from.cell + field.board().step(way);
        if (const int place = placeOf(cell, way);
            place != 0 && (*stops_)[place - 1].spent <= from.spent + marching.hex)
            return;
        const int other = field.occupant(cell);
        const bool isInWay = other >= 0 && (field[other].side != field[unit_].side ||
                                            (ways_ > 1 && !battle_->isGeneral(other)));
        const Terrain ground = field.board().terrain(cell);
        if (isInWay ||
            (ground != Terrain::Land && !field.setting().entrants[unit_].mayEnter(ground)))
            return;
        if (watched_[cell] != 0 && (shy_ || (leaving_ && isStart))) return;
        const bool isRough = ground == Terrain::Woods || ground == Terrain::Marsh;
        arrive(cell, way, from.spent + marching.hex * (isRough ? marching.roughTimes.value : 1));
    }

    const Battle* battle_ = nullptr;
    int unit_ = 0;
    std::optional<Cell> goal_;
    std::vector<Stop>* stops_ = nullptr;
    int ways_ = 1; ///< that it can face, where that matters
    int allowance_ = 0;
    bool shy_ = false; ///< it never enters contact
    bool leaving_ = false;
    std::vector<int> places_; ///< one more than each stop's index
    std::vector<char> watched_;
    std::vector<int> queue_;
};

} // namespace

int Battle::allowanceOf(int unit) const {
    const Marching& marching = rules().marching;
    return musterOf(unit).type.move + band(unit).carry +
           (field_.turn % marching.jogEvery == 0 ? marching.jog.value : 0);
}

bool Battle::mayLeave(int unit) const {
    const Foes foes = foesOf(unit);
    return band(unit).routing || std::all_of(foes.begin(), foes.end(), [&](int foe) {
               return !isStanding(foe) || musterOf(unit).type.move > musterOf(foe).type.move;
           });
}

/// A unit in melee may turn only if it has no foe to its front.
bool Battle::mayTurn(int unit) const {
    const Foes foes = foesOf(unit);
    return !isEngaged(unit) || std::none_of(foes.begin(), foes.end(), [&](int foe) {
        return isStanding(foe) &&
               sectorOf(field_[unit].cell, field_[unit].facing, field_[foe].cell) == Sector::Front;
    });
}

void Battle::findStops(int unit, std::vector<Stop>& stops, std::optional<Cell> goal) const {
    thread_local Search search;
    search.run(*this, unit, goal, mayLeave(unit), stops);
}

/// Whether a plain move may end so.
bool Battle::allows(int unit, const Stop& stop, int facing) const {
    if (isFormed(unit) && facing != stop.facing) return false;
    return stop.cell == field_[unit].cell ? mayTurn(unit) : !stop.inContact;
}

bool Battle::march(const Order& order) {
    const int unit = order.unit;
    if (!mayMove(unit)) return false;
    thread_local std::vector<Stop> stops;
    findStops(unit, stops, order.cell);
    const auto stop = std::ranges::find_if(stops, [&](const Stop& each) {
        if (each.cell != order.cell) return false;
        bool fits =
            order.kind == OrderKind::Move && !order.isAttack() && allows(unit, each, order.facing);
        forEachCharge(unit, each, [&](const Order& charge) { fits = fits || charge == order; });
        return fits;
    });
    if (stop == stops.end()) return false;
    const int inches = inchesBetween(field_[unit].cell, order.cell);
    field_.move(unit, order.cell, order.facing);
    ships_[unit].moved = true;
    ships_[unit].spent = stop->spent;
    if (order.isAttack()) makeContact(unit, order.target, inches);
    return true;
}

/// An enemy that is in melee already has no hands free to shoot.
void Battle::makeContact(int unit, int target, int inches) {
    ships_[unit].meets = target;
    for (const int foe : foesOf(unit)) {
        ships_[foe].pinned = true;
        const Foes others = foesOf(foe);
        if (std::any_of(others.begin(), others.end(),
                        [&](int other) { return other != unit && isStanding(other); }))
            continue;
        ships_[foe].meets = unit;
        ships_[foe].chargedFrom = inches;
    }
}

void Battle::flee(int unit, const Umpire& umpire) {
    thread_local std::vector<Stop> stops;
    findStops(unit, stops);
    const std::vector<int>& toHome = fixed_->toHome[field_[unit].side];
    const Stop end = std::ranges::min(stops, {}, [&](const Stop& stop) {
        return std::tuple(stop.inContact, toHome[stop.cell],
                          inchesBetween(field_[unit].cell, stop.cell));
    });
    field_.move(unit, end.cell, end.facing);
    if (toHome[end.cell] > 0) return;
    field_.lose(unit, UnitFate::Fled, false);
    tell(umpire, CombatEvent::LeftTheField, unit);
}

} // namespace periplus::battle::scruby
