#pragma once

#include "core/battle/field.h"
#include "core/battle/ram_or_die/rules.h"

#include <algorithm>
#include <span>
#include <unordered_map>

namespace periplus::battle::ram_or_die {

/// Every way to spend a ship's points, worked out once as a tree. To find where one ship can go,
/// walk the tree and skip each branch that something blocks.
class Rowing {
public:
    /// With `ramsOnly`, the tree has only the branches that can end in a ram.
    Rowing(const Rules& rules, const Board& board, bool ramsOnly = false);

    /// Calls `visit(cell, facing, mayRam)` for each place that the ship can stop, some more than
    /// once. `mayRam` says that it has the run and the point to ram the hex ahead.
    template <class Open, class Visit>
    void forEachStop(const Unit& ship, Open isOpen, Visit visit) const {
        const std::span<const Stop> stops = stops_[ship.facing];
        const Cell start = ship.cell;
        for (std::size_t i = 0; i < stops.size();) {
            const Stop& stop = stops[i];
            const Cell cell = start + stop.offset;
            if (stop.offset != 0 && !isOpen(cell)) {
                i = stop.after;
                continue;
            }
            visit(cell, int{stop.facing}, stop.mayRam);
            ++i;
        }
    }

    /// Whether `forEachStop` would visit that place, and with `mayRam` if `toRam`.
    template <class Open>
    bool reaches(const Unit& ship, Open isOpen, Cell cell, int facing, bool toRam) const {
        const std::vector<Stop>& stops = stops_[ship.facing];
        const auto [first, last] =
            ends_[ship.facing].equal_range((cell - ship.cell) * directions + facing);
        return std::any_of(first, last, [&](const auto& end) {
            std::uint32_t i = end.second;
            while (i != 0 && (stops[i].offset == 0 || isOpen(ship.cell + stops[i].offset)))
                i = stops[i].before;
            return i == 0 && (stops[end.second].mayRam || !toRam);
        });
    }

private:
    struct Stop {
        std::int16_t offset = 0;
        std::int8_t facing = 0;
        bool mayRam = false;
        std::uint32_t before = 0; ///< the stop that this one branches from
        std::uint32_t after = 0;  ///< the first stop that is not on a branch from this one
    };

    void link(int facing);

    std::array<std::vector<Stop>, directions> stops_; ///< by the facing at the start
    /// The stops, by their offset and facing as one number.
    std::array<std::unordered_multimap<int, std::uint32_t>, directions> ends_;
};

} // namespace periplus::battle::ram_or_die
