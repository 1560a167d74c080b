#include "core/world/builder/patchwork.h"

#include <algorithm>
#include <utility>

namespace periplus {

Patchwork::Patchwork(const std::vector<Geometry>& faces) {
    std::map<std::pair<Point, Point>, int> firstOwner;
    for (const Geometry& face : faces) {
        const int patch = size();
        patches_.push_back({.faces = {face}, .area = face.area()});
        const Shape shape = face.shape();
        for (const Line& ring : shape.at(0)) {
            for (std::size_t i = 1; i < ring.size(); ++i) {
                const auto [owner, isFirst] =
                    firstOwner.try_emplace(std::minmax(ring[i - 1], ring[i]), patch);
                if (isFirst || owner->second == patch) continue;
                const double length = distance(ring[i - 1], ring[i]);
                patches_[patch].borders[owner->second] += length;
                patches_[owner->second].borders[patch] += length;
            }
        }
    }
}

Geometry Patchwork::outline(int patch) const {
    return Geometry::collection(patches_[patch].faces).united();
}

void Patchwork::absorb(int keeper, int absorbed) {
    const Patch gone = std::exchange(patches_[absorbed], {});
    Patch& kept = patches_[keeper];
    kept.faces.insert(kept.faces.end(), gone.faces.begin(), gone.faces.end());
    kept.area += gone.area;
    for (const auto& [neighbour, length] : gone.borders) {
        patches_[neighbour].borders.erase(absorbed);
        if (neighbour == keeper) continue;
        patches_[neighbour].borders[keeper] += length;
        kept.borders[neighbour] += length;
    }
}

} // namespace periplus
