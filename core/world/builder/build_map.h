#pragma once

#include "core/world/builder/recipe.h"

namespace periplus {

/// Cuts a map from a coastline, whose points are already in the projection of the recipe's frame.
Map buildMap(const Recipe& recipe, const Shape& coastline);

} // namespace periplus
