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
    refuse(R"(There is no Triban called "{}". Did you mean "{}"?)", name, nearestWord(name, names));
}

} // namespace periplus
