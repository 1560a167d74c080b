#pragma once

// The only ways in which ships and army units come, go and change fleets. Each gain and loss is
// entered in the ledger here, so that it always balances.

#include "core/campaign/turn.h"

#include <span>

namespace periplus {

/// An empty fleet, to be given ships or an army at once. With no name it gets a squadron's.
FleetId foundFleet(const World& world, Campaign& state, Fleet fleet);

/// An empty fleet that lies where another does.
FleetId foundFleetBeside(const World& world, Campaign& state, FleetId parent);

/// Adds a ship to its fleet, and nothing to the ledger. A ship with no name gets the next one.
ShipId enlistShip(const World& world, Campaign& state, Ship ship);

/// Stops at the limit of ships afloat, and returns those that were added.
std::vector<ShipId> gainShips(const Turn& turn, FleetId fleet, int count, ShipClass shipClass,
                              Cause cause);

void transferShips(Campaign& state, std::span<const ShipId> ships, FleetId to);
void captureShip(Campaign& state, ShipId ship, FleetId captor, Cause cause = Cause::Capture);
/// They lie at `place`, or else where their fleet is.
void loseShips(Campaign& state, std::span<const ShipId> ships, Cause cause, TribanId place = {});

/// Draws ships by lot. Flagships go last, and the first fleet's last of all.
std::vector<ShipId> drawShips(const Turn& turn, std::span<const FleetId> fleets, int count);
std::vector<ShipId> drawShips(const Turn& turn, FleetId fleet, int count);

/// Some of a fleet's ships, but not all, as a new fleet beside it.
FleetId detachByLot(const Turn& turn, FleetId fleet, int ships);

/// An army with no units left ends.
void changeUnits(Campaign& state, ArmyId army, int change, Cause cause);

/// The better of their leaders commands.
void joinArmies(Campaign& state, ArmyId army, ArmyId into);

/// An army that boards a fleet with one aboard joins it.
void takeAboard(Campaign& state, ArmyId army, FleetId fleet);

/// Call after a fleet loses anything. It gets a flagship if it lacks one; with no ships its leaders
/// go home; and with no army either, it ends. Returns whether it is still in play.
bool regroup(Campaign& state, FleetId fleet);

} // namespace periplus
