#pragma once

#include "core/world/builder/geos.h"
#include "core/world/builder/patchwork.h"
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

/// One for each of those patches, with its links but no centre or name.
std::vector<Piece> piecesOf(const Patchwork& work, const std::vector<int>& patches);
/// Gives each land the nearest water that it adjoins.
void chooseHarbours(std::vector<Piece>& pieces);
Map mapOf(std::vector<Piece>& pieces, Scenery scenery);
Geometry geometryOf(const Frame& frame);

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
