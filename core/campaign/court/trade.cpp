#include "core/campaign/court/trade.h"

#include "core/base/algorithm.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"
#include "core/world/nearness.h"

#include <map>

namespace periplus {
namespace {

bool touches(const Route& route, TribanId land) {
    return route.from == land || route.to == land;
}

void dropEmptyRoutes(Campaign& state) {
    state.routes.retire(
        state.routes.select([](const Route& route) { return route.from == route.to; }));
}

/// The end that is nearer the capital, of the nearest route that does not reach it already.
TribanId* nearestForeignEnd(const Map& map, Campaign& state, TribanId capital) {
    TribanId* nearest = nullptr;
    const auto away = awayFrom(map, capital);
    for (Route& route : state.routes)
        for (TribanId* end : {&route.from, &route.to})
            if (!touches(route, capital) && (!nearest || away(*end) < away(*nearest)))
                nearest = end;
    return nearest;
}

} // namespace

std::vector<TribanId> courseOf(const Map& map, const Route& route) {
    constexpr int longest = 5; // steps, beyond which goods go by sea
    std::map<TribanId, TribanId> next{{route.to, {}}};
    std::vector<TribanId> edge{route.to};
    for (int steps = 0; steps < longest && !next.contains(route.from); ++steps)
        for (const TribanId land : std::exchange(edge, {}))
            for (const TribanId beside : map[land].shores)
                if (next.try_emplace(beside, land).second) edge.push_back(beside);
    if (!next.contains(route.from)) return {route.from, route.to};
    std::vector<TribanId> course;
    for (TribanId land = route.from; land; land = next.at(land)) course.push_back(land);
    return course;
}

void retraceRoutes(const Map& map, Campaign& state) {
    for (Holding& holding : state.holdings) holding.onRoute = false;
    for (const Route& route : state.routes)
        for (const TribanId land : courseOf(map, route))
            if (state.holdings.find({land.value})) state.holdings[{land.value}].onRoute = true;
}

void rollForCentre(const Turn& turn, KingdomId kingdom) {
    Campaign& state = turn.state;
    const TribanId capital = state.kingdoms[kingdom].capital;
    if (state.holdings[{capital.value}].centre) return;
    const bool founded = turn.dice.check(RollKind::NewCentre, turn.rules().trade.newCentre);
    turn.tell({.kind = founded ? CourtEvent::CentreFounded : CourtEvent::NoCentre,
               .kingdom = kingdom,
               .place = capital});
    if (!founded) return;
    std::vector<TribanId> others;
    for (const Holding& holding : state.holdings)
        if (holding.centre) others.push_back(holding.triban());
    std::ranges::stable_sort(others, {}, awayFrom(turn.map(), capital));
    for (const TribanId other :
         std::span(others).first(std::min<int>(countOf(others), turn.rules().trade.newRoutes)))
        state.routes.add({{}, capital, other});
    state.holdings[{capital.value}].centre = true;
}

void rollForTakenCentre(const Turn& turn, KingdomId conqueror, TribanId land) {
    Campaign& state = turn.state;
    const TribanId capital = state.kingdoms[conqueror].capital;
    const bool hasOne = std::ranges::any_of(state.holdings, [&](const Holding& holding) {
        return holding.kingdom == conqueror && holding.centre && holding.triban() != land;
    });
    if (!state.holdings[{land.value}].centre || land == capital ||
        !state.kingdoms[conqueror].movesCentres || (hasOne && isTrader(state, conqueror)))
        return;
    const CentreFate fate = turn.dice.lookUp(RollKind::TakenCentre, turn.rules().trade.takenCentre);
    constexpr std::array news{CourtEvent::CentreMoved, CourtEvent::CentreStayed,
                              CourtEvent::CentreDestroyed};
    turn.tell({.kind = news.at(static_cast<int>(fate)), .kingdom = conqueror, .place = land});
    if (fate == CentreFate::Stays) return;
    state.holdings[{land.value}].centre = false;
    if (fate == CentreFate::Moves) state.holdings[{capital.value}].centre = true;
    for (Route& route : state.routes) {
        if (!touches(route, land)) continue;
        const TribanId other = route.from == land ? route.to : route.from;
        route = {route.id, fate == CentreFate::Moves ? capital : other, other};
    }
    dropEmptyRoutes(state);
}

int tradePoints(const Rules& rules, const Campaign& state, KingdomId kingdom) {
    int points = 0;
    for (const Holding& holding : state.holdings)
        if (holding.kingdom == kingdom && holding.centre) points += rules.trade.centrePoints;
    for (const Route& route : state.routes) {
        const KingdomId from = ownerOf(state, route.from);
        const KingdomId to = ownerOf(state, route.to);
        if ((from == kingdom) != (to == kingdom) && scoreOf(state, from, to) <= Relation::peaceful)
            points += rules.trade.routePoints;
    }
    return points;
}

void administer(const Turn& turn, KingdomId kingdom) {
    Campaign& state = turn.state;
    const LeaderId administrator = officerOf(state, kingdom, Office::Administrator)->id;
    int grown = 0;
    for (const TribanId land : landsOf(state, kingdom)) {
        if (!turn.dice.check(RollKind::Growth, turn.rules().trade.growth)) continue;
        ++state.holdings[{land.value}].armyValue;
        ++grown;
    }
    turn.tell({.kind = grown > 0 ? CourtEvent::Prospered : CourtEvent::NoGrowth,
               .kingdom = kingdom,
               .leader = administrator,
               .number = grown});

    const TribanId capital = state.kingdoms[kingdom].capital;
    TribanId* end = nearestForeignEnd(turn.map(), state, capital);
    if (state.kingdoms[kingdom].realm != Realm::Empire || !end) return;
    const bool turned = turn.dice.check(RollKind::RouteTurns, turn.rules().trade.routeTurns);
    turn.tell({.kind = turned ? CourtEvent::RouteTurned : CourtEvent::NoGrowth,
               .kingdom = kingdom,
               .leader = administrator,
               .place = *end});
    if (turned) *end = capital;
    retraceRoutes(turn.map(), state);
}

} // namespace periplus
