#include "core/campaign/musters.h"

#include "core/base/algorithm.h"
#include "core/campaign/forces.h"
#include "core/campaign/naming.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"
#include "core/campaign/roster.h"
#include "core/world/routes.h"

#include <tuple>

namespace periplus {

FleetId musterFor(const Turn& turn, KingdomId kingdom, TribanId port, ShipClass shipClass) {
    const Draught draught = draughtOf(shipClass);
    const Distances away(turn.map(), port, draught);
    const Fleet* nearest = nullptr;
    const auto remoteness = [&](const Fleet& fleet) {
        return std::tuple(fleet.berth != port, away[fleet.water], -fleet.size());
    };
    for (const Fleet& fleet : turn.state.fleets) {
        if (fleet.kingdom != kingdom || !fleet.inPort() || !away.reaches(fleet.water)) continue;
        const bool musters =
            turn.rules().building.muster && ownerOf(turn.state, fleet.berth) == kingdom;
        if (fleet.berth != port && !musters) continue;
        if (nearest && remoteness(fleet) >= remoteness(*nearest)) continue;
        if (draughtOf(turn.state, fleet).openSea == draught.openSea) nearest = &fleet;
    }
    if (nearest) return nearest->id;
    return foundFleet(turn.world, turn.state,
                      {.kingdom = kingdom, .water = turn.map()[port].harbour, .berth = port});
}

TribanId chiefPortOf(const Map& map, const Campaign& state, KingdomId kingdom) {
    for (const TribanId land : landsOf(state, kingdom))
        if (isHaven(map, state, kingdom, land)) return land;
    return {};
}

ArmyId musterUnits(const Turn& turn, KingdomId kingdom, int units, Cause cause) {
    Campaign& state = turn.state;
    if (units <= 0) return {};
    const Army* home = nullptr;
    for (const Army& army : state.armies)
        if (army.kingdom == kingdom && army.place && ownerOf(state, army.place) == kingdom &&
            army.units < turn.rules().armies.mostInBattle && (!home || army.units > home->units))
            home = &army;
    if (!home) {
        std::vector<TribanId> lands = landsOf(state, kingdom);
        std::ranges::stable_partition(
            lands, [&](TribanId land) { return !hasEnemyArmyAt(state, kingdom, land); });
        const TribanId place = lands.empty() ? state.kingdoms[kingdom].capital : lands.front();
        home = &state.armies.add({.name = newArmyName(turn.world, state, kingdom, place),
                                  .kingdom = kingdom,
                                  .place = place});
    }
    changeUnits(state, home->id, units, cause);
    return home->id;
}

ArmyId largestArmyOf(const Campaign& state, KingdomId kingdom) {
    const auto largest = std::ranges::max_element(state.armies, {}, [&](const Army& army) {
        return army.kingdom == kingdom ? army.units : 0;
    });
    return largest != state.armies.end() && largest->kingdom == kingdom ? largest->id : ArmyId{};
}

int takeUnits(Campaign& state, KingdomId kingdom, int units, Cause cause) {
    int taken = 0;
    for (ArmyId army; taken < units && (army = largestArmyOf(state, kingdom));) {
        const int share = std::min(units - taken, state.armies[army].units);
        const FleetId carrier = carrierOf(state, army);
        changeUnits(state, army, -share, cause);
        if (carrier) regroup(state, carrier);
        taken += share;
    }
    return taken;
}

std::vector<ShipId> takeShips(const Turn& turn, const std::vector<FleetId>& fleets, int ships,
                              Cause cause) {
    int spare = 0;
    for (const FleetId fleet : fleets) spare += std::max(0, turn.state.fleets[fleet].size() - 1);
    std::vector<ShipId> taken = drawShips(turn, fleets, std::clamp(ships, 0, spare));
    loseShips(turn.state, taken, cause);
    return taken;
}

} // namespace periplus
