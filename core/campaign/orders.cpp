#include "core/campaign/orders.h"

#include "core/base/algorithm.h"
#include "core/campaign/forces.h"
#include "core/campaign/land/marching.h"
#include "core/campaign/leaders.h"
#include "core/campaign/politics.h"
#include "core/campaign/roster.h"

namespace periplus {
namespace {

using enum Objection;

MaybeObjection objectionToLanding(const Map& map, const Fleet& fleet, const action::Sail& sail) {
    if (!map.has(sail.land)) return NoSuchTriban;
    if (!fleet.army) return NoArmyAboard;
    if (!map[sail.land].isLand() || map[sail.land].passages.empty()) return NotACoast;
    const bool beside = !map[sail.to].isLand() && map.adjoin(sail.to, sail.land);
    if (sail.to != sail.land && !beside) return CoastNotBeside;
    return {};
}

/// A leader changes fleets within one Triban. From home he joins any fleet in port.
MaybeObjection objectionToPosting(const Campaign& state, LeaderId id, const Fleet& fleet) {
    if (const auto objection = objectionToServing(state, id, fleet.kingdom)) return objection;
    const FleetId own = state.leaders[id].fleet;
    if (own ? state.fleets[own].water != fleet.water : !fleet.inPort() || !isAtHome(state, id))
        return LeaderElsewhere;
    return {};
}

} // namespace

bool areShipsOf(const Fleet& fleet, std::vector<ShipId> ships) {
    std::ranges::sort(ships);
    return std::ranges::includes(fleet.ships, ships);
}

MaybeObjection objectionTo(const Draught& draught, const Triban& water) {
    if (draught.allows(water)) return {};
    return water.ground == Ground::River ? RiverCraftOnly : NoOpenSea;
}

MaybeObjection objectionToOrders(const Campaign& state, KingdomId kingdom) {
    if (!state.kingdoms.find(kingdom)) return NoSuchKingdom;
    if (state.kingdoms[kingdom].ended) return StateEnded;
    if (state.status().phase != Phase::Orders) return NotOrdersPhase;
    if (state.kingdoms[kingdom].sealed) return OrdersSealed;
    return {};
}

MaybeObjection objectionToOrders(const Campaign& state, FleetId fleet) {
    if (!state.fleets.find(fleet)) return NoSuchFleet;
    return objectionToOrders(state, state.fleets[fleet].kingdom);
}

MaybeObjection examine(const World& world, const Campaign& state, const action::Sail& sail) {
    if (const auto objection = objectionToOrders(state, sail.fleet)) return objection;
    if (!world.map.has(sail.to)) return NoSuchTriban;
    const Fleet& fleet = state.fleets[sail.fleet];
    const Triban& goal = world.map[sail.to];
    const Draught draught = draughtOf(state, fleet);
    if (sail.land)
        if (const auto objection = objectionToLanding(world.map, fleet, sail)) return objection;
    if (sail.land && !mayEnter(state, fleet.kingdom, sail.land)) return NeutralLand;
    if (!goal.isLand())
        if (const auto objection = objectionTo(draught, goal)) return objection;
    if (goal.isLand() && !sail.land && !isHaven(world.map, state, fleet.kingdom, goal.id))
        return NotAHaven;
    if (!Distances(world.map, goal.id, draught).reaches(fleet.water)) return NoRoute;
    return {};
}

void perform(const Turn& turn, const action::Sail& sail) {
    Fleet& fleet = turn.state.fleets[sail.fleet];
    fleet.goal = sail.to;
    fleet.landing = sail.land;
}

MaybeObjection examine(const World&, const Campaign& state, const action::Hold& hold) {
    return objectionToOrders(state, hold.fleet);
}

void perform(const Turn& turn, const action::Hold& hold) {
    perform(turn, action::Sail{.fleet = hold.fleet});
}

MaybeObjection examine(const World&, const Campaign& state, const action::Split& split) {
    if (const auto objection = objectionToOrders(state, split.fleet)) return objection;
    const Fleet& fleet = state.fleets[split.fleet];
    const bool withArmy = split.withArmy.value_or(false);
    if (!areShipsOf(fleet, split.ships)) return ShipNotInFleet;
    if (withArmy && !fleet.army) return NoArmyAboard;
    if (split.ships.empty() && !withArmy) return NothingChosen;
    if (countOf(split.ships) == fleet.size() && (withArmy || !fleet.army)) return NothingLeft;
    if (split.name && !isName(*split.name)) return BadName;
    if (!split.leader) return {};
    return split.ships.empty() ? NoShipsToLead : objectionToPosting(state, split.leader, fleet);
}

void perform(const Turn& turn, const action::Split& split) {
    Campaign& state = turn.state;
    const FleetId part = foundFleetBeside(turn.world, state, split.fleet);
    if (split.name) state.fleets[part].name = *split.name;
    transferShips(state, split.ships, part);
    if (split.withArmy.value_or(false)) takeAboard(state, state.fleets[split.fleet].army, part);
    if (split.leader) putInCommand(state, split.leader, part);
    regroup(state, split.fleet);
    regroup(state, part);
    Event event = about(state.fleets[part], CommandEvent::Split);
    event.otherFleet = split.fleet;
    turn.tell(event);
}

MaybeObjection examine(const World&, const Campaign& state, const action::Merge& merge) {
    if (const auto objection = objectionToOrders(state, merge.fleet)) return objection;
    if (!state.fleets.find(merge.into)) return NoSuchFleet;
    if (merge.fleet == merge.into) return SameFleet;
    if (state.fleets[merge.fleet].kingdom != state.fleets[merge.into].kingdom) return OtherKingdom;
    if (state.fleets[merge.fleet].water != state.fleets[merge.into].water) return NotTogether;
    return {};
}

void perform(const Turn& turn, const action::Merge& merge) {
    Campaign& state = turn.state;
    const Fleet joining = state.fleets[merge.fleet];
    Event event = about(joining, CommandEvent::Merged);
    event.otherFleet = merge.into;
    turn.tell(event);

    // Two berths cannot be one, and a fleet at sea cannot slip into port by merging.
    Fleet& into = state.fleets[merge.into];
    if (joining.berth != into.berth && (joining.atSea() || into.atSea())) into.berth = {};
    into.beached = into.beached && into.berth;
    into.leader = betterLeader(state, into.leader, joining.leader);
    for (Leader& leader : state.leaders)
        if (leader.fleet == joining.id) leader.fleet = into.id;
    transferShips(state, joining.ships, merge.into);
    if (joining.army) takeAboard(state, joining.army, merge.into);
    regroup(state, merge.into);
    regroup(state, merge.fleet);
}

MaybeObjection examine(const World&, const Campaign& state, const action::Appoint& appoint) {
    if (const auto objection = objectionToOrders(state, appoint.fleet)) return objection;
    const Fleet& fleet = state.fleets[appoint.fleet];
    if (fleet.size() == 0) return NoShipsToLead;
    if (appoint.leader) return objectionToPosting(state, appoint.leader, fleet);
    return fleet.leader ? MaybeObjection() : NothingChosen;
}

void perform(const Turn& turn, const action::Appoint& appoint) {
    Fleet& fleet = turn.state.fleets[appoint.fleet];
    if (fleet.leader && fleet.leader != appoint.leader) {
        turn.tell(about(fleet, CommandEvent::Relieved));
        postLeader(turn.state, fleet.leader, fleet.inPort() ? FleetId{} : fleet.id);
    }
    if (!appoint.leader) return;
    putInCommand(turn.state, appoint.leader, fleet.id);
    turn.tell(about(fleet, CommandEvent::Appointed));
}

MaybeObjection examine(const World&, const Campaign& state, const action::Ready& ready) {
    if (ready.kingdom) return objectionToOrders(state, ready.kingdom);
    return state.status().phase == Phase::Orders ? MaybeObjection() : NotOrdersPhase;
}

void perform(const Turn& turn, const action::Ready& ready) {
    for (Kingdom& kingdom : turn.state.kingdoms)
        if (ready.kingdom ? kingdom.id == ready.kingdom : kingdom.player) kingdom.sealed = true;
}

} // namespace periplus
