#include "core/campaign/sea/transports.h"

#include "core/base/algorithm.h"
#include "core/campaign/forces.h"
#include "core/campaign/naming.h"
#include "core/campaign/orders.h"
#include "core/campaign/politics.h"
#include "core/campaign/roster.h"

namespace periplus {
namespace {

/// An army makes the beach that it stands on friendly, unless an enemy army is there too.
bool isFriendlyCoast(const Campaign& state, const Army& army) {
    return allied(state, army.kingdom, ownerOf(state, army.place)) ||
           !hasEnemyArmyAt(state, army.kingdom, army.place);
}

TribanId waterFor(const Map& map, const Campaign& state, const action::Embark& embark) {
    if (embark.fleet) return state.fleets[embark.fleet].water;
    return embark.water ? embark.water : map[state.armies[embark.army].place].harbour;
}

} // namespace

MaybeObjection examine(const World& world, const Campaign& state, const action::Embark& embark) {
    using enum Objection;
    const Army* army = state.armies.find(embark.army);
    if (!army) return NoSuchArmy;
    if (const auto objection = objectionToOrders(state, army->kingdom)) return objection;
    if (!army->place) return AlreadyAboard;
    if (state.kingdoms[army->kingdom].origin == Origin::Nomads) return NotACoast;
    if (embark.fleet && !state.fleets.find(embark.fleet)) return NoSuchFleet;
    if (embark.fleet && state.fleets[embark.fleet].kingdom != army->kingdom) return OtherKingdom;
    const TribanId water = waterFor(world.map, state, embark);
    if (!water) return NotACoast;
    if (!world.map.has(water)) return NoSuchTriban;
    if (world.map[water].isLand() || !world.map.adjoin(water, army->place)) return CoastNotBeside;
    if (!isFriendlyCoast(state, *army)) return CoastNotFriendly;
    return objectionTo(Draught{}, world.map[water]);
}

void perform(const Turn& turn, const action::Embark& embark) {
    Campaign& state = turn.state;
    const Army army = state.armies[embark.army];
    FleetId fleet = embark.fleet;
    if (!fleet) {
        const bool inPort = isHaven(turn.map(), state, army.kingdom, army.place);
        fleet = foundFleet(turn.world, state,
                           {.name = newFleetName(turn.world, state, turn.world.names.convoy,
                                                 army.kingdom, army.place),
                            .kingdom = army.kingdom,
                            .water = waterFor(turn.map(), state, embark),
                            .berth = inPort ? army.place : TribanId{}});
    }
    takeAboard(state, army.id, fleet);
    Event event = about(state.fleets[fleet], VoyageEvent::Embarked);
    event.army = army.id;
    event.units = army.units;
    event.place = army.place;
    turn.tell(event);
}

void landArmy(const Turn& turn, FleetId fleet, TribanId coast) {
    Campaign& state = turn.state;
    Fleet& carrier = state.fleets[fleet];
    const KingdomId owner = ownerOf(state, coast);
    const bool hostile = atWar(state, carrier.kingdom, owner);
    Event event = about(carrier, hostile ? VoyageEvent::Invaded : VoyageEvent::Landed);
    event.rival = owner;
    event.place = coast;
    event.units = unitsAboard(state, carrier);
    turn.tell(event);

    Army& army = state.armies[std::exchange(carrier.army, {})];
    army.place = coast;
    army.overseas = owner != army.kingdom;
    army.arrival = Army::justLanded;
    if (carrier.landing) carrier.goal = {};
    regroup(state, fleet);
}

void landArmies(const Turn& turn) {
    const auto isLanding = [&](const Fleet& fleet) {
        // A fleet that has yet to reach its goal does not land as it passes.
        return fleet.army && fleet.landing && turn.map().adjoin(fleet.water, fleet.landing) &&
               (!fleet.goal || fleet.goal == fleet.landing);
    };
    for (const FleetId fleet : turn.state.fleets.select(isLanding))
        landArmy(turn, fleet, turn.state.fleets[fleet].landing);
}

} // namespace periplus
