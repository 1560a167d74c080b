#pragma once

// Getting a fleet off the sea before winter.

#include "core/campaign/sea/sailing.h"
#include "core/campaign/sea/storm.h"

#include <map>

namespace periplus {

/// The way to the nearest haven or, with no sea route to one, to the nearest beach with room.
struct Refuge {
    Distances steps;
    Draught draught;
    WindAxis axis;
    bool isHaven;
    /// By start and wind. Exact odds sail the same leg once for every way that a storm can fall.
    mutable std::map<std::pair<TribanId, Compass>, Voyage> legs;
};

/// With nowhere to go, `steps` does not reach the fleet.
Refuge refugeFor(const World& world, const Campaign& state, const Fleet& fleet);

/// One move of the run, with a wind of its own, autumn's storms and no battles.
struct Leg {
    Compass wind;
    Voyage voyage;
    Storm storm;
};

Leg sailForRefuge(const World& world, const Refuge& refuge, TribanId from, int ships, int units,
                  Dice& dice);

/// Makes as many moves as it takes. A fleet with nowhere to go is lost.
void runForHaven(const Turn& turn, FleetId fleet);

/// Hauls out as many ships as there is room for, a fleet to each beach, and lands any army. The
/// rest run for a haven.
void beachFleet(const Turn& turn, FleetId fleet, TribanId beach);

} // namespace periplus
