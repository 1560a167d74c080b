#pragma once

// Where a kingdom's new ships and units go, and where those that it loses at home come from.

#include "core/campaign/turn.h"

namespace periplus {

/// New ships join the kingdom's nearest fleet that lies in a home port and can go where they can.
/// With none, they form a squadron where they were built.
FleetId musterFor(const Turn& turn, KingdomId kingdom, TribanId port, ShipClass shipClass);
/// The capital if it will do, and none if no port is free of siege.
TribanId chiefPortOf(const Map& map, const Campaign& state, KingdomId kingdom);

/// New units join the largest army at home that has room in the line of battle, or form one.
/// Returns that army, or none if there are no units.
ArmyId musterUnits(const Turn& turn, KingdomId kingdom, int units, Cause cause);

/// None if it has no army.
ArmyId largestArmyOf(const Campaign& state, KingdomId kingdom);
/// From the largest armies. Returns how many there were to take.
int takeUnits(Campaign& state, KingdomId kingdom, int units, Cause cause);
/// By lot, and never a flagship, from these fleets. Returns those taken.
std::vector<ShipId> takeShips(const Turn& turn, const std::vector<FleetId>& fleets, int ships,
                              Cause cause);

} // namespace periplus
