#pragma once

#include "core/world/builder/geos.h"
#include "core/world/builder/recipe.h"

namespace periplus {

/// A Triban in the making.
struct Piece {
    Triban triban;
    Geometry geometry;
};

/// Cuts the frame into land Tribans, one for each site and in their order, and then sea Tribans,
/// which have no names yet.
std::vector<Piece> cutTribans(const Recipe& recipe, const Geometry& frame, const Geometry& land);

/// The index of the least of `cost(0)` to `cost(count - 1)`.
template <class Cost>
int cheapest(int count, Cost cost) {
    int best = 0;
    auto least = cost(0);
    for (int i = 1; i < count; ++i) {
        const auto next = cost(i);
        if (next >= least) continue;
        best = i;
        least = next;
    }
    return best;
}

} // namespace periplus
