#pragma once

#include "core/battle/field.h"
#include "core/battle/ram_or_die/rules.h"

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
        const std::vector<Stop>& stops = stops_[ship.facing];
        const Cell start = ship.cell;
        for (std::size_t i = 0; i < stops.size();) {
            const Stop stop = stops[i];
            const Cell cell = start + stop.offset;
            if (stop.offset != 0 && !isOpen(cell)) {
                i = stop.after;
                continue;
            }
            visit(cell, int{stop.facing}, stop.mayRam);
            ++i;
        }
    }

private:
    struct Stop {
        std::int16_t offset = 0;
        std::int8_t facing = 0;
        bool mayRam = false;
        std::uint32_t after = 0; ///< the first stop that is not on a branch from this one
    };

    std::array<std::vector<Stop>, directions> stops_; ///< by the facing at the start
};

} // namespace periplus::battle::ram_or_die
