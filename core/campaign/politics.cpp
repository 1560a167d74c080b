#include "core/campaign/politics.h"

#include "core/base/limits.h"
#include "core/campaign/realm.h"

namespace periplus {
namespace {

Id<Relation> pairId(KingdomId a, KingdomId b) {
    return {std::min(a, b).value * (limits::kingdoms + 1) + std::max(a, b).value};
}

} // namespace

const Relation* relationOf(const Campaign& state, KingdomId a, KingdomId b) {
    return state.relations.find(pairId(a, b));
}

Relation& relate(Campaign& state, KingdomId a, KingdomId b) {
    const Id<Relation> id = pairId(a, b);
    return state.relations.find(id) ? state.relations[id]
                                    : state.relations.add({id, std::min(a, b), std::max(a, b)});
}

int scoreOf(const Campaign& state, KingdomId a, KingdomId b) {
    if (a == b) return 0;
    const Relation* relation = relationOf(state, a, b);
    return relation ? relation->score : Relation::neutral;
}

void scoreWar(Campaign& state, KingdomId winner, KingdomId loser, int Relation::*count) {
    if (atWar(state, winner, loser)) relate(state, winner, loser).*count += winner < loser ? 1 : -1;
}

bool isAtWar(const Campaign& state, KingdomId kingdom) {
    return std::ranges::any_of(state.relations, [&](const Relation& relation) {
        return relation.score == Relation::war &&
               (relation.kingdom == kingdom || relation.other == kingdom);
    });
}

Stance stanceOf(const Campaign& state, KingdomId a, KingdomId b) {
    const int score = scoreOf(state, a, b);
    if (score == Relation::war) return Stance::War;
    return score <= Relation::allies ? Stance::Allied : Stance::Neutral;
}

void setStance(Campaign& state, KingdomId a, KingdomId b, Stance stance) {
    constexpr std::array scores{Relation::neutral, 0, Relation::war};
    Relation& relation = relate(state, a, b);
    relation = {
        relation.id, relation.kingdom, relation.other,    scores.at(static_cast<int>(stance)),
        true,        relation.wish,    relation.otherWish};
}

KingdomId ownerOf(const Campaign& state, TribanId land) {
    const Holding* holding = state.holdings.find({land.value});
    return holding ? holding->kingdom : KingdomId{};
}

bool isHaven(const Map& map, const Campaign& state, KingdomId kingdom, TribanId land) {
    return map[land].port && allied(state, kingdom, ownerOf(state, land)) &&
           !isBesieged(state, land);
}

std::vector<TribanId> havensOf(const Map& map, const Campaign& state, KingdomId kingdom) {
    std::vector<TribanId> havens;
    for (const Holding& holding : state.holdings)
        if (map[holding.triban()].port && allied(state, kingdom, holding.kingdom) &&
            !isBesieged(state, holding.triban()))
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
