#include "core/campaign/sea/building.h"

#include "core/base/algorithm.h"
#include "core/base/limits.h"
#include "core/campaign/forces.h"
#include "core/campaign/naming.h"
#include "core/campaign/politics.h"
#include "core/campaign/roster.h"

#include <map>
#include <tuple>

namespace periplus {
namespace {

/// A kingdom's Tribans, the capital first.
std::vector<TribanId> landsOf(const Campaign& state, const Kingdom& kingdom) {
    std::vector<TribanId> lands;
    for (const Holding& holding : state.holdings)
        if (holding.kingdom == kingdom.id) lands.push_back(holding.triban());
    std::ranges::stable_partition(lands, [&](TribanId land) { return land == kingdom.capital; });
    return lands;
}

/// New ships join the kingdom's nearest fleet that lies in a home port and can go where they can.
/// With none, they form a squadron where they were built.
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

int roomAfloat(const Campaign& state) {
    return limits::ships - state.ships.size();
}

void tellOfShips(const Turn& turn, WinterEvent kind, FleetId fleet,
                 const std::vector<ShipId>& ships, LeaderId leader) {
    Event event = about(turn.state.fleets[fleet], kind);
    event.ships = countOf(ships);
    event.involved = ships;
    event.leader = leader;
    turn.tell(event);
}

/// They join the leader's own fleet, or else wait until his kingdom has a port to muster them.
void bringLeaderShips(const Turn& turn, Leader& leader, TribanId port) {
    const LeaderRules& rules = turn.rules().leaders;
    const int due = std::min(rules.extraShips[rankOf(rules, leader.score)] - leader.shipsBrought,
                             roomAfloat(turn.state));
    const bool canJoinHim =
        leader.fleet && turn.map()[turn.state.fleets[leader.fleet].water].ground != Ground::River;
    if (due <= 0 || leader.captor || (!canJoinHim && !port)) return;
    const FleetId fleet =
        canJoinHim ? leader.fleet : musterFor(turn, leader.kingdom, port, ShipClass::Trireme);
    leader.shipsBrought += due;
    tellOfShips(turn, WinterEvent::LeaderShips, fleet,
                gainShips(turn, fleet, due, ShipClass::Trireme, Cause::Leader), leader.id);
}

void buildShips(const Turn& turn, const Kingdom& kingdom, const std::vector<TribanId>& ports) {
    int wanted =
        establishmentOf(turn.state, kingdom.id).ships - strengthOf(turn.state, kingdom.id).ships;
    std::map<FleetId, std::vector<ShipId>> built;
    for (const TribanId port : ports) {
        const int ships =
            std::min<int>({wanted, turn.rules().building.shipsPerPort, roomAfloat(turn.state)});
        if (ships <= 0) break;
        const FleetId fleet = musterFor(turn, kingdom.id, port, kingdom.builds);
        std::ranges::copy(gainShips(turn, fleet, ships, kingdom.builds, Cause::Built),
                          std::back_inserter(built[fleet]));
        wanted -= ships;
    }
    for (const auto& [fleet, ships] : built)
        tellOfShips(turn, WinterEvent::Built, fleet, ships, {});
}

/// New units join the largest army that is at home, or form one at `muster`.
void raiseUnits(const Turn& turn, KingdomId kingdom, int tribans, TribanId muster) {
    Campaign& state = turn.state;
    const int wanted = establishmentOf(state, kingdom).units - strengthOf(state, kingdom).units;
    const int units = std::min(wanted, tribans * turn.rules().building.unitsPerTriban);
    if (units <= 0) return;
    const Army* home = nullptr;
    for (const Army& army : state.armies)
        if (army.kingdom == kingdom && army.place && ownerOf(state, army.place) == kingdom &&
            (!home || army.units > home->units))
            home = &army;
    if (!home)
        home = &state.armies.add({.name = newArmyName(turn.world, state, kingdom, muster),
                                  .kingdom = kingdom,
                                  .place = muster,
                                  .landed = state.now().id});
    changeUnits(state, home->id, units, Cause::Raised);
    turn.tell({.kind = WinterEvent::Raised,
               .kingdom = kingdom,
               .army = home->id,
               .place = home->place,
               .units = units});
}

} // namespace

void reinforce(const Turn& turn) {
    for (const Kingdom& kingdom : turn.state.kingdoms) {
        const std::vector<TribanId> lands = landsOf(turn.state, kingdom);
        std::vector<TribanId> ports = lands;
        std::erase_if(ports, [&](TribanId land) { return !turn.map()[land].port; });
        const TribanId chiefPort = ports.empty() ? TribanId{} : ports.front();
        for (Leader& leader : turn.state.leaders)
            if (leader.kingdom == kingdom.id) bringLeaderShips(turn, leader, chiefPort);
        buildShips(turn, kingdom, ports);
        if (!lands.empty())
            raiseUnits(turn, kingdom.id, static_cast<int>(lands.size()),
                       chiefPort ? chiefPort : lands.front());
    }
}

} // namespace periplus
