#include "core/battle/field.h"

#include "core/base/algorithm.h"
#include "core/base/refusal.h"

#include <utility>

namespace periplus::battle {

namespace {

/// For each heading: itself, and one turn to either side.
constexpr std::array<std::array<int, 3>, directions> fans{
    {{5, 0, 1}, {0, 1, 2}, {1, 2, 3}, {2, 3, 4}, {3, 4, 5}, {4, 5, 0}}};

} // namespace

Field::Field(std::shared_ptr<const Setting> setting)
    : setting_(std::move(setting)),
      split_(static_cast<int>(std::ranges::count(setting_->entrants, 0, &Setting::Entrant::side))) {
    std::vector<Unit> units;
    for (const Setting::Entrant& entrant : setting_->entrants)
        units.push_back({entrant.cell, entrant.facing, entrant.side});
    restore(std::move(units));
}

void Field::move(int unit, Cell to, int facing) {
    Unit& moved = units_[unit];
    occupants_[moved.cell] = nobody;
    occupants_[to] = static_cast<std::int16_t>(unit);
    moved.cell = to;
    moved.facing = facing;
}

void Field::lose(int unit, UnitFate fate, bool stays) {
    Unit& lost = units_[unit];
    if (lost.isActive()) {
        --active_[lost.side];
        lastLoss = turn;
    }
    lost.fate = fate;
    lost.onBoard = stays;
    if (!stays) occupants_[lost.cell] = nobody;
}

void Field::restore(std::vector<Unit> units) {
    constexpr std::int16_t impassable = -2;
    units_ = std::move(units);
    occupants_.assign(board().cells(), impassable);
    for (const Cell cell : board().passable()) occupants_[cell] = nobody;
    active_ = {};
    for (int unit = 0; unit < size(); ++unit) {
        const Unit& placed = units_[unit];
        if (placed.facing < 0 || placed.facing >= directions ||
            (placed.isActive() && !placed.onBoard) || (placed.onBoard && !isFree(placed.cell)))
            refuse("{} is where no unit can be", setting_->entrants[unit].unit.name);
        if (placed.onBoard) occupants_[placed.cell] = static_cast<std::int16_t>(unit);
        active_[placed.side] += placed.isActive() ? 1 : 0;
    }
}

// Land counts as farther than any water, so the search needs no test for it.
void Approach::measure(const Field& field, int goalSide) {
    const Board& board = field.board();
    if (unmeasured_.empty()) {
        unmeasured_.assign(board.cells(), far + 1);
        for (const Cell cell : board.passable()) unmeasured_[cell] = far;
        queue_.resize(board.cells() + field.size());
    }
    // A fleet that is waiting leaves the answer as it was.
    sources_.swap(lastSources_);
    sources_.clear();
    const int general = field.setting().generals[goalSide];
    for (int unit = 0; unit < field.size(); ++unit)
        if (field[unit].isActive() ? field[unit].side == goalSide && unit != general
                                   : field[unit].onBoard)
            sources_.push_back(field[unit].isActive() ? field[unit].cell : -field[unit].cell);
    if (!steps_.empty() && (sources_ == lastSources_ || isStillCutOff(field, goalSide))) return;
    turn_ = field.turn;
    steps_ = unmeasured_;
    for (const Cell source : sources_) {
        if (source > 0)
            startFrom(source, 0);
        else
            steps_[-source] = far + 1;
    }
    while (queued_ > 0) {
        spread(board);
        startFromWrecks(board);
    }
}

/// While wrecks cut a whole fleet off, it makes no difference to it where the enemy goes.
bool Approach::isStillCutOff(const Field& field, int goalSide) const {
    const auto isSame = [](Cell now, Cell then) { return now == then || (now > 0 && then > 0); };
    if (field.turn < turn_ || !std::ranges::equal(sources_, lastSources_, isSame)) return false;
    for (int unit = field.first(1 - goalSide); unit < field.last(1 - goalSide); ++unit) {
        const int steps = steps_[field[unit].cell];
        if (field[unit].isActive() && (steps < barred || steps >= far)) return false;
    }
    return true;
}

void Approach::startFrom(Cell cell, int steps) {
    steps_[cell] = steps;
    queue_[queued_++] = {cell, 0};
    queue_[queued_++] = {cell, opposite(0)};
}

/// From those that the search has come up against.
void Approach::startFromWrecks(const Board& board) {
    for (const Cell source : sources_) {
        const Cell cell = std::abs(source);
        if (steps_[cell] < far) continue;
        int least = far;
        for (int way = 0; way < directions; ++way)
            least = std::min(least, steps_[cell + board.step(way)]);
        if (least < far) startFrom(cell, std::max(barred, least + 1));
    }
}

// Of a cell's neighbours, the three behind it have been reached already. The loop has no branch,
// which the processor could not predict, and reads all that it needs before it writes.
void Approach::spread(const Board& board) {
    int queued = std::exchange(queued_, 0);
    for (int next = 0; next < queued; ++next) {
        const auto [here, heading] = queue_[next];
        const int onward = steps_[here] + 1;
        const auto& ways = fans[heading];
        std::array<Cell, 3> cells{};
        std::array<int, 3> isNew{};
        for (int i = 0; i < 3; ++i) {
            cells[i] = here + board.step(ways[i]);
            isNew[i] = int{steps_[cells[i]] == far};
        }
        for (int i = 0; i < 3; ++i) steps_[cells[i]] -= isNew[i] * (far - onward);
        for (int i = 0; i < 3; ++i) {
            queue_[queued] = {cells[i], ways[i]};
            queued += isNew[i];
        }
    }
}

} // namespace periplus::battle
