#pragma once

// How the captain would fight a battle, for a player who moves the enemy's models himself.

#include "core/battle/commander.h"

namespace periplus::battle {

struct Plan {
    /// The left, centre and right, as the side itself sees them. A small force is one wing.
    struct Wing {
        std::vector<int> units;
        Hex from;
        Hex to;       ///< where it stands when it first comes to grips
        int turn = 0; ///< in which that happens; 0 if it mostly does not
    };

    std::vector<Wing> wings;
    double breaksOffAt = 0; ///< the share lost; 0 if he never did
};

/// A copy in which the captain has drawn up one side, and the battle has not begun.
std::unique_ptr<Fight> drawnUp(const Fight& start, int side);

/// The means of a few trials between captains, with dice of their own.
Plan planOf(const Fight& start, int side);

} // namespace periplus::battle
