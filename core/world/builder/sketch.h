#pragma once

// A map that is drawn on the player's own picture.

#include "core/world/builder/recipe.h"

namespace periplus {

/// Where the player has put a Triban.
struct Pin {
    std::string name; ///< water may have none, and is then named for its neighbourhood
    Point at;
    Ground ground = Ground::Land;
};

/// A frame for a picture of that shape.
Frame frameForPicture(double width, double height);

/// Each pin gets all of the picture that is nearest to it, and a link to each pin that it borders.
/// Land that borders water is a port.
Map buildSketch(const std::vector<Pin>& pins, Scenery scenery);

} // namespace periplus
