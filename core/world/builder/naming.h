#pragma once

#include "core/world/builder/cutting.h"

namespace periplus {

/// Gives every sea Triban a name of its own: a landmark's, or one from the nearest city or sea.
void nameWaters(const Recipe& recipe, std::vector<Piece>& pieces);

} // namespace periplus
