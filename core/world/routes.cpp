#include "core/world/routes.h"

namespace periplus {

Distances::Distances(const Map& map, std::span<const TribanId> goals, Draught draught)
    : steps_(map.size() + 1, unreachable) {
    std::vector<TribanId> queue;
    queue.reserve(map.size());
    const auto visit = [&](TribanId water, int steps) {
        if (reaches(water) || !draught.allows(map[water])) return;
        steps_[water.value] = steps;
        queue.push_back(water);
    };
    for (const TribanId goal : goals) {
        visit(goal, 0);
        if (!map[goal].isLand()) continue;
        for (const Passage& passage : map[goal].passages) visit(passage.to, 0);
    }
    for (std::size_t next = 0; next != queue.size();) {
        const TribanId here = queue[next++];
        for (const Passage& passage : map[here].passages) visit(passage.to, (*this)[here] + 1);
    }
}

} // namespace periplus
