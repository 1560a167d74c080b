#include "core/campaign/casualties.h"

#include "core/campaign/leaders.h"
#include "core/campaign/roster.h"

namespace periplus {

void wreckShips(const Turn& turn, Event event, int ships, Cause cause, RollKind stopAt) {
    event.ships = ships;
    event.lost = drawShips(turn, event.fleet, ships);
    if (ships > 0) event.ship = event.lost.back();
    loseShips(turn.state, event.lost, cause, event.place);
    turn.tell(std::move(event), stopAt);
}

void drownTroops(const Turn& turn, const Event& event, Cause cause) {
    turn.tell(event);
    changeUnits(turn.state, event.army, -event.units, cause);
    if (turn.state.armies.find(event.army)) return;
    turn.tell({.kind = VoyageEvent::ArmyLost,
               .kingdom = event.kingdom,
               .army = event.army,
               .place = event.place});
}

bool countTheCost(const Turn& turn, FleetId fleet) {
    if (!turn.state.fleets[fleet].flagship) flagshipSunk(turn, fleet);
    const Event end = about(turn.state.fleets[fleet], VoyageEvent::FleetLost);
    if (regroup(turn.state, fleet)) return true;
    turn.tell(end);
    return false;
}

} // namespace periplus
