#pragma once

// The ways to a world of the player's own. Each ends as a scenario does.

#include "core/formats/library.h"
#include "core/world/builder/sketch.h"

namespace periplus {

struct WorldPlan {
    static constexpr int fewestTribans = 40;
    static constexpr int leastSea = 20;
    static constexpr int mostSea = 85;

    std::int64_t seed = 0;
    int tribans = 250;
    int kingdoms = 6;
    int seaPercent = 55;
    int islands = 40; ///< from 0, for a few great lands, to 100
};

Setup generateWorld(const Library& library, const WorldPlan& plan);

/// From the "full" JSON or the cells GeoJSON of Azgaar's Fantasy Map Generator. With no number of
/// Tribans, it goes by the number of cells.
Setup importAzgaar(const Library& library, const Document& file, std::int64_t seed,
                   std::optional<int> tribans = {});

/// How many Tribans a map has is known only once it is cut, so near the limit `make` may be called
/// again with a lower aim.
Setup aimingAt(int tribans, const std::function<Setup(int)>& make);

/// Cities on part of the real coast. Those near the sea are ports.
Map cutCoast(const Shape& coastline, const Frame& frame, const std::vector<Pin>& cities);

/// Dices that many kingdoms on a map, which may be none.
Setup peopleMap(const Library& library, const Map& map, int kingdoms, std::int64_t seed);

} // namespace periplus
