#include "core/campaign/politics.h"

#include "core/base/limits.h"

namespace periplus {
namespace {

Id<Relation> pairId(KingdomId a, KingdomId b) {
    return {std::min(a, b).value * (limits::kingdoms + 1) + std::max(a, b).value};
}

} // namespace

Stance stanceOf(const Campaign& state, KingdomId a, KingdomId b) {
    if (a == b) return Stance::Allied;
    const Relation* relation = state.relations.find(pairId(a, b));
    return relation ? relation->stance : Stance::Neutral;
}

void setStance(Campaign& state, KingdomId a, KingdomId b, Stance stance) {
    const Id<Relation> id = pairId(a, b);
    if (!state.relations.find(id)) state.relations.add({id, std::min(a, b), std::max(a, b)});
    state.relations[id].stance = stance;
}

KingdomId ownerOf(const Campaign& state, TribanId land) {
    const Holding* holding = state.holdings.find({land.value});
    return holding ? holding->kingdom : KingdomId{};
}

bool isHaven(const Map& map, const Campaign& state, KingdomId kingdom, TribanId land) {
    return map[land].port && allied(state, kingdom, ownerOf(state, land));
}

std::vector<TribanId> havensOf(const Map& map, const Campaign& state, KingdomId kingdom) {
    std::vector<TribanId> havens;
    for (const Holding& holding : state.holdings)
        if (map[holding.triban()].port && allied(state, kingdom, holding.kingdom))
            havens.push_back(holding.triban());
    return havens;
}

TribanId havenBeside(const Map& map, const Campaign& state, const Fleet& fleet) {
    std::vector<TribanId> havens = map[fleet.water].shores;
    std::erase_if(havens, [&](TribanId land) { return !isHaven(map, state, fleet.kingdom, land); });
    if (havens.empty()) return {};
    return std::ranges::max(havens, {}, [&](TribanId land) {
        return std::pair(land == fleet.goal, map[land].harbour == fleet.water);
    });
}

} // namespace periplus
