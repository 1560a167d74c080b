#include "core/battle/ram_or_die/rowing.h"

#include <functional>

namespace periplus::battle::ram_or_die {
namespace {

/// How a ship has come to a stop in the tree.
struct Way {
    int offset = 0;
    int facing = 0;
    int spent = 0;
    int run = 0;          ///< hexes straight ahead, just now
    int turning = 0;      ///< hexsides turned on this spot, with their sign
    bool backed = false;  ///< just now
    bool forRams = false; ///< it is of no use unless it ends in a ram
};

} // namespace

Rowing::Rowing(const Rules& rules, const Board& board, bool ramsOnly) {
    for (int facing = 0; facing < directions; ++facing) {
        std::vector<Stop>& stops = stops_[facing];
        // Returns whether the branch was kept. Strokes that only undo the last one are left out.
        const std::function<bool(const Way&)> grow = [&](const Way& way) {
            if (way.spent > rules.points) return false;
            const std::size_t here = stops.size();
            const bool mayRam = way.run + 1 >= rules.run && way.spent + rules.ahead <= rules.points;
            stops.push_back({static_cast<std::int16_t>(way.offset),
                             static_cast<std::int8_t>(way.facing), mayRam});
            const int step = board.step(way.facing);
            // Rowing back over the same water only makes room for a run.
            bool kept = grow({way.offset + step, way.facing, way.spent + rules.ahead, way.run + 1,
                              0, false, way.forRams || way.backed});
            for (const int side : {-1, 1})
                if (way.turning * side >= 0 && std::abs(way.turning) < directions / 2)
                    kept |= grow({way.offset, turned(way.facing, side), way.spent + rules.turn, 0,
                                  way.turning + side, false, way.forRams});
            if (way.run == 0)
                kept |= grow({way.offset - step, way.facing, way.spent + rules.astern, 0, 0, true,
                              way.forRams});
            stops[here].after = static_cast<std::uint32_t>(stops.size());
            kept = kept || mayRam || !way.forRams;
            if (!kept) stops.pop_back();
            return kept;
        };
        grow({.facing = facing, .forRams = ramsOnly});
        link(facing);
    }
}

void Rowing::link(int facing) {
    std::vector<Stop>& stops = stops_[facing];
    for (std::uint32_t i = 0; i < stops.size(); ++i) {
        ends_[facing].emplace(stops[i].offset * directions + stops[i].facing, i);
        for (std::uint32_t next = i + 1; next < stops[i].after; next = stops[next].after)
            stops[next].before = i;
    }
}

} // namespace periplus::battle::ram_or_die
