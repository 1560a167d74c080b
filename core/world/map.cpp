#include "core/world/map.h"

#include "core/base/algorithm.h"
#include "core/base/limits.h"
#include "core/base/refusal.h"

namespace periplus {

Map::Map(std::vector<Triban> tribans, Scenery scenery)
    : tribans_(std::move(tribans)), scenery_(std::move(scenery)) {
    if (size() > limits::tribans) refuse("A map may have at most {} Tribans.", limits::tribans);
    for (int i = 0; i < size(); ++i) {
        const Triban& triban = tribans_[i];
        if (triban.id.value != i + 1) refuse("{} should have the id {}.", triban.name, i + 1);
        for (const TribanId other : triban.neighbours) {
            if (!has(other) || other == triban.id)
                refuse("{} cannot adjoin Triban {}.", triban.name, other.value);
            tribans_[other.value - 1].neighbours.push_back(triban.id);
        }
    }
    for (Triban& triban : tribans_) {
        auto& neighbours = triban.neighbours;
        std::ranges::sort(neighbours);
        neighbours.erase(std::unique(neighbours.begin(), neighbours.end()), neighbours.end());
        triban.shores.clear();
        triban.passages.clear();
        for (const TribanId id : neighbours) {
            const Triban& other = (*this)[id];
            if (other.isLand())
                triban.shores.push_back(id);
            else
                triban.passages.push_back({id, bearing(triban.centre, other.centre)});
        }
        const bool harboured = contains(neighbours, triban.harbour) && triban.isLand() &&
                               !(*this)[triban.harbour].isLand();
        if (triban.port && !harboured) refuse("{} is a port with no water beside it.", triban.name);
        if (triban.harbour && !harboured)
            refuse("The harbour of {} is not water beside it.", triban.name);
    }
}

bool Map::adjoin(TribanId a, TribanId b) const {
    return contains((*this)[a].neighbours, b);
}

TribanId Map::named(std::string_view name) const {
    const auto found = std::ranges::find_if(
        tribans_, [&](const Triban& triban) { return sameWords(triban.name, name); });
    if (found != tribans_.end()) return found->id;
    std::vector<std::string> names(tribans_.size());
    std::ranges::transform(tribans_, names.begin(), &Triban::name);
    if (names.empty()) refuse("The map has no Tribans.");
    refuse(R"(There is no Triban called "{}". Did you mean "{}"?)", name, nearestWord(name, names));
}

std::vector<int> watersJoinedTo(const Map& map) {
    std::vector<int> sizes(map.size() + 1);
    for (const Triban& water : map) {
        if (water.isLand() || sizes[water.id.value] > 0) continue;
        std::vector body{water.id};
        sizes[water.id.value] = 1;
        for (std::size_t next = 0; next != body.size();)
            for (const Passage& passage : map[body[next++]].passages)
                if (sizes[passage.to.value]++ == 0) body.push_back(passage.to);
        for (const TribanId member : body) sizes[member.value] = countOf(body);
    }
    return sizes;
}

} // namespace periplus
