#pragma once

#include "core/world/geometry.h"

namespace periplus {

/// Flat-topped hexes that cover a rectangle, with odd columns half a hex lower.
class Lattice {
public:
    Lattice(Point topLeft, Point bottomRight, double spacing);

    double hexArea() const { return hexAreaOf(2 * unit_.y); }
    std::vector<Line> edges() const;
    /// A number for the hex that holds the point.
    int hexAt(Point point) const;

private:
    /// Every centre and corner is a whole number of units from the origin, so corners meet exactly.
    Point at(int across, int down) const;

    Point origin_;
    Point unit_;
    int columns_;
    int rows_;
};

} // namespace periplus
