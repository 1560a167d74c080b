#pragma once

#include "core/campaign/sea/sailing.h"
#include "core/campaign/turn.h"

namespace periplus {

/// Cuts a voyage short at the first Triban where an enemy is at sea, and returns those enemies.
/// A fleet that starts at sea is free to leave; one that comes out of port is not.
std::vector<FleetId> intercept(const Campaign& state, const Fleet& fleet, Voyage& voyage);

/// Moves every fleet, in an order drawn by lot, each with its storm roll.
void moveFleets(const Turn& turn);

} // namespace periplus
