#pragma once

// Choosing where cities and rivers go, for a world that is generated or imported.

#include "core/world/builder/recipe.h"

#include <functional>

namespace periplus {

/// A frame round the origin, of that many kilometres.
Frame frameOfSize(double width, double height);

/// The places of `count` of the candidates, as evenly spread as can be and starting `gap` apart.
/// The first `fixed` are always taken, and the earlier of the rest are preferred.
std::vector<int> scatter(const std::vector<Point>& candidates, int count, double gap,
                         int fixed = 0);

/// An estuary and up to two stretches above it, along a line from the mouth.
RiverPlan riverAlong(const std::string& name, const Line& line, const Recipe& recipe);

/// With its corners rounded. The ends of an open line stay where they are.
Line smoothed(const Line& line);

/// About how many cities make that many Tribans, with the recipe's rivers and the sea round this
/// land.
int citiesFor(int tribans, const Shape& land, const Recipe& recipe);

/// Whether a city is within so many kilometres of its harbour.
bool isBesideWater(const Map& map, const Triban& land, double reach);

/// The same map, with a port at each of the cities that lie on a large body of water and pass the
/// test.
Map withPorts(const Map& map, const std::function<bool(const Triban&)>& wanted);

} // namespace periplus
