#include "core/campaign/roster.h"

#include "core/base/algorithm.h"
#include "core/base/limits.h"
#include "core/campaign/forces.h"
#include "core/campaign/naming.h"

namespace periplus {
namespace {

Entry entryFor(const Campaign& state, const Fleet& fleet, Cause cause, int change) {
    return {.season = state.now().id,
            .kingdom = fleet.kingdom,
            .cause = cause,
            .change = change,
            .fleet = fleet.id,
            .leader = fleet.leader,
            .place = fleet.berth ? fleet.berth : fleet.water};
}

void enter(Campaign& state, ShipId ship, Cause cause, int change, TribanId place = {}) {
    Entry entry = entryFor(state, state.fleets[state.ships[ship].fleet], cause, change);
    if (place) entry.place = place;
    entry.ship = ship;
    state.ledger.archive(entry);
}

void leaveFleet(Campaign& state, ShipId ship) {
    Fleet& fleet = state.fleets[state.ships[ship].fleet];
    fleet.ships.erase(std::ranges::lower_bound(fleet.ships, ship));
    if (fleet.flagship == ship) fleet.flagship = {};
}

void joinFleet(Campaign& state, ShipId ship, FleetId to) {
    Fleet& fleet = state.fleets[to];
    fleet.ships.insert(std::ranges::lower_bound(fleet.ships, ship), ship);
    state.ships[ship].fleet = to;
    state.ships[ship].kingdom = fleet.kingdom;
}

} // namespace

FleetId foundFleet(const World& world, Campaign& state, Fleet fleet) {
    if (fleet.name.empty())
        fleet.name = newFleetName(world, state, world.names.squadron, fleet.kingdom,
                                  fleet.berth ? fleet.berth : fleet.water);
    return state.fleets.add(std::move(fleet)).id;
}

FleetId foundFleetBeside(const World& world, Campaign& state, FleetId parent) {
    const Fleet& fleet = state.fleets[parent];
    return foundFleet(world, state,
                      {.kingdom = fleet.kingdom,
                       .water = fleet.water,
                       .berth = fleet.berth,
                       .beached = fleet.beached});
}

ShipId enlistShip(const World& world, Campaign& state, Ship ship) {
    const FleetId fleet = ship.fleet;
    if (ship.name.empty())
        ship.name = nextShipName(world.names, state.kingdoms[state.fleets[fleet].kingdom]);
    ship.launched = state.now().year;
    const ShipId id = state.ships.add(std::move(ship)).id;
    joinFleet(state, id, fleet);
    return id;
}

std::vector<ShipId> gainShips(const Turn& turn, FleetId fleet, int count, ShipClass shipClass,
                              Cause cause) {
    Campaign& state = turn.state;
    const Crew crew = state.kingdoms[state.fleets[fleet].kingdom].crew;
    std::vector<ShipId> gained(std::min(count, limits::ships - state.ships.size()));
    for (ShipId& ship : gained) {
        ship = enlistShip(turn.world, state, {.fleet = fleet, .class_ = shipClass, .crew = crew});
        enter(state, ship, cause, +1);
    }
    regroup(state, fleet);
    return gained;
}

void transferShips(Campaign& state, std::span<const ShipId> ships, FleetId to) {
    for (const ShipId ship : ships) {
        leaveFleet(state, ship);
        joinFleet(state, ship, to);
    }
}

void captureShip(Campaign& state, ShipId ship, FleetId captor, Cause cause) {
    enter(state, ship, cause, -1);
    transferShips(state, std::span(&ship, 1), captor);
    enter(state, ship, cause, +1);
}

void loseShips(Campaign& state, std::span<const ShipId> ships, Cause cause, TribanId place) {
    for (const ShipId ship : ships) {
        enter(state, ship, cause, -1, place);
        leaveFleet(state, ship);
        state.ships[ship].fate = cause;
    }
    state.ships.retire(ships);
}

std::vector<ShipId> drawShips(const Turn& turn, std::span<const FleetId> fleets, int count) {
    std::vector<ShipId> ships;
    std::vector<ShipId> flagships;
    for (const FleetId id : fleets) {
        const Fleet& fleet = turn.state.fleets[id];
        for (const ShipId ship : fleet.ships)
            (ship == fleet.flagship ? flagships : ships).push_back(ship);
    }
    for (int i = 0; i < std::min(count, countOf(ships)); ++i)
        std::swap(ships[i], ships[i + turn.lots.below(countOf(ships) - i)]);
    ships.insert(ships.end(), flagships.rbegin(), flagships.rend());
    ships.resize(std::min(count, countOf(ships)));
    return ships;
}

std::vector<ShipId> drawShips(const Turn& turn, FleetId fleet, int count) {
    return drawShips(turn, std::span(&fleet, 1), count);
}

FleetId detachByLot(const Turn& turn, FleetId fleet, int ships) {
    const FleetId part = foundFleetBeside(turn.world, turn.state, fleet);
    transferShips(turn.state, drawShips(turn, fleet, ships), part);
    regroup(turn.state, part);
    return part;
}

void changeUnits(Campaign& state, ArmyId army, int change, Cause cause) {
    if (change == 0) return;
    Army& troops = state.armies[army];
    const FleetId carrier = carrierOf(state, army);
    const Fleet ashore{.kingdom = troops.kingdom, .berth = troops.place, .leader = troops.leader};
    Entry entry = entryFor(state, carrier ? state.fleets[carrier] : ashore, cause, change);
    entry.army = army;
    state.ledger.archive(entry);
    troops.units += change;
    if (troops.units > 0) return;
    if (carrier) state.fleets[carrier].army = {};
    state.armies.retire(army);
}

void joinArmies(Campaign& state, ArmyId army, ArmyId into) {
    Army& joining = state.armies[army];
    Army& host = state.armies[into];
    host.units += std::exchange(joining.units, 0);
    host.siege = std::max(host.siege, joining.siege);
    const LeaderId other = std::exchange(joining.leader, {});
    if (other &&
        (!host.leader || state.leaders[other].landScore > state.leaders[host.leader].landScore))
        host.leader = other;
    state.armies.retire(army);
}

void takeAboard(Campaign& state, ArmyId army, FleetId fleet) {
    if (const FleetId carrier = carrierOf(state, army)) state.fleets[carrier].army = {};
    Army& boarding = state.armies[army];
    boarding.place = boarding.goal = boarding.cameFrom = {};
    boarding.siege = 0;
    ArmyId& aboard = state.fleets[fleet].army;
    if (aboard)
        joinArmies(state, army, aboard);
    else
        aboard = army;
}

bool regroup(Campaign& state, FleetId fleet) {
    Fleet& left = state.fleets[fleet];
    if (!left.army) left.landing = {};
    if (left.size() > 0) {
        if (!left.flagship)
            left.flagship = *std::ranges::max_element(
                left.ships, {}, [&](ShipId ship) { return state.ships[ship].class_; });
        return true;
    }
    left.leader = {};
    for (Leader& leader : state.leaders)
        if (leader.fleet == fleet) leader.fleet = {};
    if (left.army) return true;
    state.fleets.retire(fleet);
    return false;
}

} // namespace periplus
