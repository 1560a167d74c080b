#pragma once

#include "core/world/geometry.h"

#include <cstdint>

namespace periplus {

/// Made-up heights on a square grid, centred on the origin. All its water is joined to the edge.
class Relief {
public:
    struct Plan {
        std::int64_t seed = 0;
        double width = 0; ///< km, as are the next three
        double height = 0;
        double step = 0;
        double landmass = 0; ///< the usual breadth of one
        double seaShare = 0.5;
    };

    explicit Relief(const Plan& plan);

    int size() const { return static_cast<int>(heights_.size()); }
    Point pointOf(int cell) const;
    bool isLand(int cell) const { return heights_[cell] > 0; }
    double heightOf(int cell) const { return heights_[cell]; }
    /// From 0 to 1.
    double wetnessOf(int cell) const;

    Shape coastline() const;
    /// For each cell, the steps to the nearest on the other side of the coast.
    std::vector<int> stepsToCoast() const;
    /// For each cell of land, the cells of its landmass.
    std::vector<int> landmassSizes() const;
    /// The lines that drain the most land, each from its mouth up, the greatest first.
    std::vector<Line> rivers(int leastCells) const;

private:
    template <class Visit>
    void forEachNeighbour(int cell, Visit visit) const;
    /// Breadth first from the cells of `queue`, which grows. `enters(from, to)` says whether to go
    /// on.
    template <class Enters>
    void spread(std::vector<int>& queue, Enters enters) const;
    std::vector<bool> seaBelow(double level) const;
    Point crossing(int edge) const;

    Plan plan_;
    int columns_;
    int rows_;
    std::vector<double> heights_;
};

} // namespace periplus
