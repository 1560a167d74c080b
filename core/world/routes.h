#pragma once

#include "core/world/map.h"

#include <limits>
#include <span>

namespace periplus {

/// The waters that a fleet's hulls can use. Estuaries and coastal Tribans suit them all.
struct Draught {
    bool openSea = true;
    bool rivers = false;

    bool allows(const Triban& triban) const {
        if (triban.ground == Ground::River) return rivers;
        return !triban.isLand() && (openSea || !triban.isOpenSea());
    }
    bool operator==(const Draught&) const = default;
};

/// Steps by water from every Triban to the nearest of some goals. For a goal on land, that is the
/// steps to any water beside it.
class Distances {
public:
    static constexpr int unreachable = std::numeric_limits<int>::max() / 2;

    Distances(const Map& map, std::span<const TribanId> goals, Draught draught);
    Distances(const Map& map, TribanId goal, Draught draught)
        : Distances(map, std::span(&goal, 1), draught) {}

    int operator[](TribanId from) const { return steps_[from.value]; }
    bool reaches(TribanId from) const { return (*this)[from] != unreachable; }

private:
    std::vector<int> steps_;
};

} // namespace periplus
