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
    : setting_(std::move(setting)), split_(countOf(setting_->encounter.sides[0].units)) {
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
    constexpr std::int16_t land = -2;
    units_ = std::move(units);
    occupants_.assign(board().cells(), land);
    for (const Cell cell : board().waters()) occupants_[cell] = nobody;
    active_ = {};
    for (int unit = 0; unit < size(); ++unit) {
        const Unit& placed = units_[unit];
        if (placed.facing < 0 || placed.facing >= directions ||
            (placed.isActive() && !placed.onBoard) || (placed.onBoard && !isFree(placed.cell)))
            refuse("{} is where no ship can be", setting_->entrants[unit].unit.name);
        if (placed.onBoard) occupants_[placed.cell] = static_cast<std::int16_t>(unit);
        active_[placed.side] += placed.isActive() ? 1 : 0;
    }
}

// Land counts as farther than any water, so the search needs no test for it.
void Approach::measure(const Field& field, int goalSide) {
    const Board& board = field.board();
    if (unmeasured_.empty()) {
        unmeasured_.assign(board.cells(), far + 1);
        for (const Cell cell : board.waters()) unmeasured_[cell] = far;
        queue_.resize(board.cells() + field.size());
    }
    // A fleet that is waiting leaves the answer as it was.
    sources_.swap(lastSources_);
    sources_.clear();
    for (int unit = 0; unit < field.size(); ++unit)
        if (field[unit].isActive() ? field[unit].side == goalSide : field[unit].onBoard)
            sources_.push_back(field[unit].isActive() ? field[unit].cell : -field[unit].cell);
    if (sources_ == lastSources_ && !steps_.empty()) return;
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
// which the processor could not predict.
void Approach::spread(const Board& board) {
    int queued = std::exchange(queued_, 0);
    for (int next = 0; next < queued; ++next) {
        const auto [here, heading] = queue_[next];
        const int onward = steps_[here] + 1;
        for (const int way : fans[heading]) {
            const Cell there = here + board.step(way);
            const int isNew = steps_[there] == far ? 1 : 0;
            steps_[there] -= isNew * (far - onward);
            queue_[queued] = {there, way};
            queued += isNew;
        }
    }
}

} // namespace periplus::battle
