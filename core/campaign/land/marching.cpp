#include "core/campaign/land/marching.h"

#include "core/base/algorithm.h"
#include "core/campaign/forces.h"
#include "core/campaign/land/supply.h"
#include "core/campaign/politics.h"

#include <queue>

#include <set>

namespace periplus {

bool mayEnter(const Campaign& state, KingdomId kingdom, TribanId land) {
    const KingdomId owner = ownerOf(state, land);
    return !owner || stanceOf(state, kingdom, owner) != Stance::Neutral;
}

Roads::Roads(const World& world, const Campaign& state, KingdomId kingdom,
             std::span<const TribanId> goals, Going going)
    : move_(world.rules.armies.move), costs_(world.map.size() + 1, unreachable),
      next_(costs_.size()), stops_(costs_.size()) {
    for (const Army& army : state.armies)
        if (army.place && atWar(state, kingdom, army.kingdom)) stops_[army.place.value] = true;
    std::priority_queue<std::pair<int, TribanId>, std::vector<std::pair<int, TribanId>>,
                        std::greater<>>
        nearest;
    for (const TribanId goal : goals) nearest.emplace(costs_[goal.value] = 0, goal);
    while (!nearest.empty()) {
        const auto [cost, land] = nearest.top();
        nearest.pop();
        const bool open =
            going == Going::Home ? !stops_[land.value] : mayEnter(state, kingdom, land);
        if (cost > (*this)[land] || !open) continue;
        stops_[land.value] = stops_[land.value] || world.map[land].terrain != Country::Open;
        const int onward = cost + (stops_[land.value] ? move_ : 1);
        for (const TribanId from : world.map[land].shores) {
            if (onward >= (*this)[from]) continue;
            nearest.emplace(costs_[from.value] = onward, from);
            next_[from.value] = land;
        }
    }
}

std::vector<TribanId> Roads::wayFrom(TribanId from) const {
    std::vector<TribanId> way{from};
    while (next_[way.back().value]) way.push_back(next_[way.back().value]);
    return way;
}

std::vector<TribanId> Roads::moveFrom(TribanId from) const {
    std::vector<TribanId> way = wayFrom(from);
    const auto stop =
        std::find_if(way.begin() + 1, way.end(), [&](TribanId land) { return stops_[land.value]; });
    way.resize(std::min({countOf(way), move_ + 1, static_cast<int>(stop - way.begin()) + 1}));
    return way;
}

std::vector<TribanId> reachOf(const World& world, const Campaign& state, const Army& army) {
    std::vector<TribanId> near{army.place};
    for (int steps = 0; steps < world.rules.armies.move; ++steps)
        for (const TribanId land : std::vector(near))
            for (const TribanId next : world.map[land].shores)
                if (!contains(near, next)) near.push_back(next);
    std::erase_if(near, [&](TribanId land) {
        return Roads(world, state, army.kingdom, std::span(&land, 1)).moveFrom(army.place).back() !=
               land;
    });
    return near;
}

Event about(const Army& army, EventKind kind) {
    return {.kind = kind,
            .kingdom = army.kingdom,
            .leader = army.leader,
            .army = army.id,
            .place = army.place,
            .units = army.units};
}

void moveArmy(Army& army, TribanId to) {
    if (to == army.place) return;
    army.cameFrom = std::exchange(army.place, to);
    army.siege = 0;
}

std::vector<ArmyId> armiesAshore(const Campaign& state) {
    return state.armies.select([](const Army& army) { return static_cast<bool>(army.place); });
}

void marchArmies(const Turn& turn) {
    Campaign& state = turn.state;
    std::vector<ArmyId> order = armiesAshore(state);
    turn.lots.shuffle(order);
    // An army that has just landed is the attacker, unless another marches in after it.
    int arrival = 0;
    for (const ArmyId id : order) state.armies[id].arrival += ++arrival;
    arrival += Army::justLanded;
    for (const ArmyId id : order) {
        Army& army = state.armies[id];
        const bool pinned = std::ranges::any_of(state.armies, [&](const Army& other) {
            return other.place == army.place && other.arrival > Army::justLanded &&
                   atWar(state, army.kingdom, other.kingdom);
        });
        if (!army.goal || pinned) continue;
        const Roads roads(turn.world, state, army.kingdom, std::span(&army.goal, 1));
        const std::vector<TribanId> path = roads.moveFrom(army.place);
        for (const TribanId land : path) moveArmy(army, land);
        if (army.place == army.goal || path.size() == 1) army.goal = {};
        if (path.size() == 1) continue;
        army.arrival = ++arrival;
        army.overseas = army.overseas && ownerOf(state, army.place) != army.kingdom;
        Event event = about(army, LandEvent::Marched);
        event.path = path;
        turn.tell(event);
    }
    for (const ArmyId id : order) checkSupply(turn, id);
}

} // namespace periplus
