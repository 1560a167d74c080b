#pragma once

// The wind, and how far it carries a fleet.

#include "core/campaign/state.h"
#include "core/campaign/world.h"
#include "core/dice/dice.h"
#include "core/world/routes.h"

namespace periplus {

/// Where the wind blows from.
inline Compass rollWind(const WindRules& rules, WindAxis axis, Dice& dice) {
    return dice.lookUp(RollKind::Wind, rules[axis], static_cast<int>(axis));
}

/// The movement points for one step on a bearing.
int stepCost(const MovementRules& rules, double bearing, Compass wind);

/// One move's sailing.
struct Voyage {
    std::vector<TribanId> path; ///< from where it starts
    std::vector<int> spent;     ///< movement points, on reaching each Triban of the path
    TribanId port;              ///< that it ends in, if any
};

/// Every water that one move can reach, and the cheapest way there.
class Reach {
public:
    Reach(const World& world, TribanId from, Compass wind, Draught draught);

    std::vector<TribanId> waters() const;

    /// The move that ends the fewest steps from a goal. Of equal ones it takes `favoured` water,
    /// then coastal water, then the cheapest.
    Voyage toward(const Distances& goal, TribanId favoured = {}) const;

private:
    struct Stop {
        TribanId water;
        int cost = 0;
        int previous = -1;
    };

    const Map* map_;
    std::vector<Stop> stops_;
};

/// In the wind that now blows.
Reach reachOf(const World& world, const Campaign& state, const Fleet& fleet);

/// This move's part of the way to a goal, if no enemy is met.
Voyage plotVoyage(const World& world, const Campaign& state, const Fleet& fleet, TribanId goal);

/// Whether a fleet that makes the voyage is out of port at any time.
inline bool putsToSea(const Fleet& fleet, const Voyage& voyage) {
    return fleet.atSea() || voyage.path.size() > 1 || voyage.port != fleet.berth;
}

} // namespace periplus
