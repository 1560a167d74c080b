#pragma once

// Losses, with all that follows from them: leaders' fates, and the ends of armies and fleets.

#include "core/campaign/turn.h"

namespace periplus {

/// Tells the event, with its ships drawn by lot, and sinks them. Follow it with `countTheCost`.
void wreckShips(const Turn& turn, Event event, int ships, Cause cause,
                RollKind stopAt = Turn::allRolls);

/// Tells the event, which names the units, and drowns them. Follow it with `countTheCost`.
void drownTroops(const Turn& turn, const Event& event, Cause cause);

/// Dices for the leaders if the flagship has gone down, and ends the fleet if nothing is left.
/// Returns whether it is still in play.
bool countTheCost(const Turn& turn, FleetId fleet);

} // namespace periplus
