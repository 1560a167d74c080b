#include "core/campaign/sea/building.h"

#include "core/base/algorithm.h"
#include "core/base/limits.h"
#include "core/campaign/forces.h"
#include "core/campaign/musters.h"
#include "core/campaign/politics.h"
#include "core/campaign/questions.h"
#include "core/campaign/realm.h"
#include "core/campaign/roster.h"

#include <map>
#include <tuple>

namespace periplus {
namespace {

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

void buildShips(const Turn& turn, const Kingdom& kingdom, std::vector<TribanId> ports,
                TribanId chiefPort) {
    int wanted = establishmentOf(turn.rules(), turn.state, kingdom.id).ships -
                 strengthOf(turn.state, kingdom.id).ships;
    int each = turn.rules().building.shipsPerPort;
    if (const std::optional<int> given = chiefPort ? askShips(turn, kingdom.id) : std::nullopt) {
        if (ports.empty()) ports = {chiefPort};
        wanted = *given;
        each = divideRoundingUp(wanted, countOf(ports));
    }
    std::map<FleetId, std::vector<ShipId>> built;
    for (const TribanId port : ports) {
        const int ships = std::min({wanted, each, roomAfloat(turn.state)});
        if (ships <= 0) break;
        const FleetId fleet = musterFor(turn, kingdom.id, port, kingdom.builds);
        std::ranges::copy(gainShips(turn, fleet, ships, kingdom.builds, Cause::Built),
                          std::back_inserter(built[fleet]));
        wanted -= ships;
    }
    for (const auto& [fleet, ships] : built)
        tellOfShips(turn, WinterEvent::Built, fleet, ships, {});
}

/// Units that are lent still count for the lender.
void raiseUnits(const Turn& turn, KingdomId kingdom, int tribans) {
    Campaign& state = turn.state;
    int wanted = establishmentOf(turn.rules(), state, kingdom).units -
                 strengthOf(state, kingdom).units + unitsLentTo(state, kingdom);
    for (const Loan& loan : state.loans) wanted -= loan.lender == kingdom ? loan.units : 0;
    const int units = std::min(wanted, tribans * turn.rules().building.unitsPerTriban);
    if (const ArmyId army = musterUnits(turn, kingdom, units, Cause::Raised))
        turn.tell({.kind = WinterEvent::Raised,
                   .kingdom = kingdom,
                   .army = army,
                   .place = state.armies[army].place,
                   .units = units});
}

} // namespace

void reinforce(const Turn& turn) {
    Campaign& state = turn.state;
    for (const KingdomId kingdom : settledKingdoms(state)) {
        const TribanId chiefPort = chiefPortOf(turn.map(), state, kingdom);
        for (Leader& leader : state.leaders)
            if (leader.kingdom == kingdom && leader.office == Office::Warrior && !leader.conquered)
                bringLeaderShips(turn, leader, chiefPort);

        std::vector<TribanId> lands = landsOf(state, kingdom);
        std::erase_if(lands, [&](TribanId land) {
            return state.holdings[{land.value}].blight > 0 || isBesieged(state, land);
        });
        const int tribans = countOf(lands);
        std::erase_if(lands, [&](TribanId land) { return !turn.map()[land].port; });
        buildShips(turn, state.kingdoms[kingdom], lands, chiefPort);
        raiseUnits(turn, kingdom, tribans);
    }
}

} // namespace periplus
