#include "core/campaign/land/army_orders.h"

#include "core/base/algorithm.h"
#include "core/campaign/forces.h"
#include "core/campaign/land/marching.h"
#include "core/campaign/leaders.h"
#include "core/campaign/naming.h"
#include "core/campaign/orders.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"
#include "core/campaign/roster.h"
#include "core/world/routes.h"

namespace periplus {
namespace {

using enum Objection;

MaybeObjection objectionToOrders(const Campaign& state, ArmyId id) {
    const Army* army = state.armies.find(id);
    if (!army) return NoSuchArmy;
    if (const auto objection = objectionToOrders(state, army->kingdom)) return objection;
    return army->place ? MaybeObjection() : AlreadyAboard;
}

/// An army's are its kingdom's Tribans on an enemy's border, and a fleet's its three ports that are
/// nearest to an enemy's coast. Each must be within its reach by land or by sea.
std::vector<TribanId> startingPlacesOf(const World& world, const Campaign& state,
                                       const Army& army) {
    const Roads roads(world, state, army.kingdom, std::span(&army.place, 1));
    std::vector<TribanId> places = landsOf(state, army.kingdom);
    std::erase_if(places, [&](TribanId land) {
        return !roads.reaches(land) || hasEnemyArmyAt(state, army.kingdom, land) ||
               std::ranges::none_of(world.map[land].shores, [&](TribanId next) {
                   return atWar(state, army.kingdom, ownerOf(state, next));
               });
    });
    return places;
}

std::vector<TribanId> startingPlacesOf(const World& world, const Campaign& state,
                                       const Fleet& fleet) {
    constexpr int most = 3;
    std::vector<TribanId> coasts;
    for (const Holding& holding : state.holdings)
        if (atWar(state, fleet.kingdom, holding.kingdom)) coasts.push_back(holding.triban());
    const Distances away(world.map, fleet.water, draughtOf(state, fleet));
    const Distances toEnemy(world.map, coasts, draughtOf(state, fleet));
    std::vector<TribanId> ports = landsOf(state, fleet.kingdom);
    std::erase_if(ports, [&](TribanId land) {
        const TribanId harbour = world.map[land].harbour;
        return !isHaven(world.map, state, fleet.kingdom, land) || !away.reaches(harbour) ||
               !toEnemy.reaches(harbour);
    });
    std::ranges::stable_sort(ports, {},
                             [&](TribanId port) { return toEnemy[world.map[port].harbour]; });
    ports.resize(std::min(most, countOf(ports)));
    return ports;
}

template <class Force>
MaybeObjection objectionToStart(const World& world, const Campaign& state, const Force& force,
                                TribanId from) {
    const bool inTime =
        state.now().season == Season::Spring && state.status().move == 1 && !force.diced;
    const bool atHome = from && ownerOf(state, from) == force.kingdom;
    return inTime && atHome && !startingPlacesOf(world, state, force).empty() ? MaybeObjection()
                                                                              : NoStartingPlace;
}

template <class Force>
TribanId diceStart(const Turn& turn, Force& force) {
    force.diced = true;
    force.goal = {};
    const std::vector<TribanId> places = startingPlacesOf(turn.world, turn.state, force);
    return places.size() == 1 ? places.front() : turn.dice.lookUp(RollKind::StartingPlace, places);
}

} // namespace

MaybeObjection examine(const World& world, const Campaign& state, const action::March& march) {
    if (const auto objection = objectionToOrders(state, march.army)) return objection;
    if (!march.to) return {};
    const Army& army = state.armies[march.army];
    if (!world.map.has(march.to)) return NoSuchTriban;
    if (!world.map[march.to].isLand()) return NotLand;
    if (!mayEnter(state, army.kingdom, march.to)) return NeutralLand;
    return Roads(world, state, army.kingdom, std::span(&march.to, 1)).reaches(army.place)
               ? MaybeObjection()
               : NoRoad;
}

void perform(const Turn& turn, const action::March& march) {
    Army& army = turn.state.armies[march.army];
    army.goal = march.to == army.place ? TribanId{} : march.to;
}

MaybeObjection examine(const World&, const Campaign& state, const action::Divide& divide) {
    if (const auto objection = objectionToOrders(state, divide.army)) return objection;
    if (divide.name && !isName(*divide.name)) return BadName;
    if (divide.units < 1) return NothingChosen;
    return divide.units < state.armies[divide.army].units ? MaybeObjection() : NothingLeft;
}

void perform(const Turn& turn, const action::Divide& divide) {
    Campaign& state = turn.state;
    Army part = state.armies[divide.army];
    state.armies[divide.army].units -= divide.units;
    part.id = {};
    part.name = divide.name.value_or(newArmyName(turn.world, state, part.kingdom, part.place));
    part.units = divide.units;
    part.leader = {};
    part.goal = {};
    Event event = about(state.armies.add(part), LandEvent::Divided);
    event.otherArmy = divide.army;
    turn.tell(event);
}

MaybeObjection examine(const World&, const Campaign& state, const action::Unite& unite) {
    for (const ArmyId army : {unite.army, unite.into})
        if (const auto objection = objectionToOrders(state, army)) return objection;
    if (unite.army == unite.into) return SameFleet;
    if (state.armies[unite.army].kingdom != state.armies[unite.into].kingdom) return OtherKingdom;
    return state.armies[unite.army].place == state.armies[unite.into].place ? MaybeObjection()
                                                                            : NotTogether;
}

void perform(const Turn& turn, const action::Unite& unite) {
    Event event = about(turn.state.armies[unite.army], LandEvent::United);
    event.otherArmy = unite.into;
    turn.tell(event);
    joinArmies(turn.state, unite.army, unite.into);
}

// A warrior joins an army that stands where he is or, from home or from a port, one on his own
// soil.
MaybeObjection examine(const World& world, const Campaign& state, const action::Lead& lead) {
    if (const auto objection = objectionToOrders(state, lead.army)) return objection;
    const Army& army = state.armies[lead.army];
    if (!lead.leader) return army.leader ? MaybeObjection() : NothingChosen;
    if (const auto objection = objectionToServing(state, lead.leader, army.kingdom))
        return objection;
    const Fleet* fleet = state.fleets.find(state.leaders[lead.leader].fleet);
    const Army* other = state.armies.find(armyOf(state, lead.leader));
    if ((other && other->place == army.place) ||
        (fleet && world.map.adjoin(fleet->water, army.place)))
        return {};
    const bool isFree = isAtHome(state, lead.leader) && (!fleet || fleet->inPort());
    return isFree && ownerOf(state, army.place) == army.kingdom ? MaybeObjection()
                                                                : LeaderElsewhere;
}

void perform(const Turn& turn, const action::Lead& lead) {
    if (lead.leader) postLeader(turn.state, lead.leader, {});
    Army& army = turn.state.armies[lead.army];
    army.leader = lead.leader;
    if (lead.leader) turn.tell(about(army, LandEvent::TookTheField));
}

MaybeObjection examine(const World& world, const Campaign& state, const action::DiceStart& start) {
    if (const auto objection = start.army ? objectionToOrders(state, start.army)
                                          : periplus::objectionToOrders(state, start.fleet))
        return objection;
    if (start.army)
        return objectionToStart(world, state, state.armies[start.army],
                                state.armies[start.army].place);
    return objectionToStart(world, state, state.fleets[start.fleet],
                            state.fleets[start.fleet].berth);
}

void perform(const Turn& turn, const action::DiceStart& start) {
    turn.rollFor(start.army ? FleetId{} : start.fleet);
    if (start.army) {
        Army& army = turn.state.armies[start.army];
        moveArmy(army, diceStart(turn, army));
        return turn.tell(about(army, LandEvent::Mustered));
    }
    Fleet& fleet = turn.state.fleets[start.fleet];
    fleet.berth = diceStart(turn, fleet);
    fleet.water = turn.map()[fleet.berth].harbour;
    fleet.landing = {};
    turn.tell(about(fleet, VoyageEvent::MadePort));
}

} // namespace periplus
