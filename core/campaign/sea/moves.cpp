#include "core/campaign/sea/moves.h"

#include "core/campaign/politics.h"
#include "core/campaign/sea/engagement.h"
#include "core/campaign/sea/storm.h"

#include <set>

namespace periplus {
namespace {

bool hasArrived(const Map& map, const Campaign& state, const Fleet& fleet) {
    if (!map[fleet.goal].isLand()) return fleet.water == fleet.goal;
    if (isHaven(map, state, fleet.kingdom, fleet.goal)) return fleet.berth == fleet.goal;
    return map.adjoin(fleet.water, fleet.goal);
}

void tellOf(const Turn& turn, const Fleet& fleet, const Voyage& voyage, FleetId enemy) {
    VoyageEvent kind = voyage.port ? VoyageEvent::MadePort : VoyageEvent::Sailed;
    if (enemy) kind = voyage.path.size() == 1 ? VoyageEvent::Sortie : VoyageEvent::Intercepted;
    Event event = about(fleet, kind);
    event.path = voyage.path;
    event.otherFleet = enemy;
    if (enemy) event.rival = turn.state.fleets[enemy].kingdom;
    turn.tell(event);
}

void moveFleet(const Turn& turn, Fleet& fleet, int entering, std::set<FleetId>& pinned) {
    const TribanId goal = pinned.contains(fleet.id) ? TribanId{} : fleet.goal;
    Voyage voyage = plotVoyage(turn.world, turn.state, fleet, goal);
    const bool atRisk = putsToSea(fleet, voyage);

    if (voyage.path.size() > 1 || voyage.port != fleet.berth) {
        const std::vector<FleetId> enemies = intercept(turn.state, fleet, voyage);
        if (fleet.size() > 0) pinned.insert(enemies.begin(), enemies.end());
        fleet.cameFrom = voyage.path.size() > 1 ? voyage.path.end()[-2] : TribanId{};
        fleet.water = voyage.path.back();
        fleet.berth = voyage.port;
        fleet.beached = false;
        fleet.arrival = entering;
        tellOf(turn, fleet, voyage, enemies.empty() ? FleetId{} : enemies.front());
    }
    if (fleet.goal && hasArrived(turn.map(), turn.state, fleet)) fleet.goal = {};
    if (!atRisk) return;

    turn.rollFor(fleet.id);
    const Exposure exposure = exposureOf(turn.map(), turn.state, fleet, voyage.path);
    sufferStorm(turn, fleet.id, stormWater(turn.map(), voyage.path),
                rollStorm(turn.rules().storm, exposure, turn.dice));
}

} // namespace

std::vector<FleetId> intercept(const Campaign& state, const Fleet& fleet, Voyage& voyage) {
    for (std::size_t step = fleet.atSea() ? 1 : 0; step < voyage.path.size(); ++step) {
        std::vector<FleetId> enemies = state.fleets.select([&](const Fleet& other) {
            return other.water == voyage.path[step] && other.atSea() &&
                   wouldFight(state, fleet, other);
        });
        if (enemies.empty()) continue;
        voyage.path.resize(step + 1);
        voyage.spent.resize(step + 1);
        voyage.port = {};
        return enemies;
    }
    return {};
}

void moveFleets(const Turn& turn) {
    std::vector<FleetId> order = turn.state.fleets.select([](const Fleet&) { return true; });
    turn.lots.shuffle(order);
    // Among fleets that stay put, the same lots say who attacks. Any that enters comes after them.
    int arrival = 0;
    for (const FleetId fleet : order) turn.state.fleets[fleet].arrival = ++arrival;
    std::set<FleetId> pinned;
    for (const FleetId fleet : order) moveFleet(turn, turn.state.fleets[fleet], ++arrival, pinned);
}

} // namespace periplus
