#pragma once

// Who fights whom.

#include "core/campaign/event.h"

#include <array>

namespace periplus {

/// The fleets that fight together. The first has the best leader.
struct Side {
    KingdomId kingdom;
    std::vector<FleetId> fleets;
    LeaderId leader;
    int ships = 0;
    int units = 0;
};

struct Engagement {
    TribanId water;
    std::array<Side, 2> sides; ///< the attacker first

    /// One side is only transports, so there is no battle.
    bool catchesConvoy() const { return sides[0].ships == 0 || sides[1].ships == 0; }
};

/// Enemies fight, unless both are only transports.
bool wouldFight(const Campaign& state, const Fleet& a, const Fleet& b);

Side sideOf(const Campaign& state, std::vector<FleetId> fleets);

/// The next meeting of fleets that have not fought in this move.
std::optional<Engagement> nextEngagement(const Campaign& state);

} // namespace periplus
