#pragma once

#include "core/world/builder/geos.h"

#include <map>

namespace periplus {

/// Faces that tile a map, and can be joined into larger patches. A patch keeps the number of the
/// face that it began as, and knows the length of its border with each neighbour.
class Patchwork {
public:
    struct Patch {
        std::vector<Geometry> faces; ///< none once another patch has absorbed it
        std::map<int, double> borders;
        double area = 0;
    };

    explicit Patchwork(const std::vector<Geometry>& faces);

    int size() const { return static_cast<int>(patches_.size()); }
    const Patch& operator[](int patch) const { return patches_[patch]; }
    bool exists(int patch) const { return !patches_[patch].faces.empty(); }
    Geometry outline(int patch) const;

    void absorb(int keeper, int absorbed);

    /// The neighbour that passes the test and has the most border for its size, or -1.
    template <class Test>
    int closestNeighbour(int patch, Test passes) const {
        int closest = -1;
        double most = 0;
        for (const auto& [neighbour, length] : patches_[patch].borders) {
            const double closeness = length / patches_[neighbour].area;
            if (closeness <= most || !passes(neighbour)) continue;
            closest = neighbour;
            most = closeness;
        }
        return closest;
    }

private:
    std::vector<Patch> patches_;
};

} // namespace periplus
