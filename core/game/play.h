#pragma once

// Runs the rules on a copy of the state. Nothing here is stored.

#include "core/campaign/action.h"
#include "core/campaign/world.h"
#include "core/game/store.h"

namespace periplus {

/// A die that the player must throw before play can go on.
struct DieRequest {
    Die die;
    int place = 0;
    FleetId subject;
    std::vector<Roll> thrown; ///< already, in the same procedure
};

struct Played {
    Campaign state;
    std::vector<Step> steps;
    /// If there is one, the state and steps only show how far play has got.
    std::optional<DieRequest> request;

    std::vector<LogEntry> events() const;
};

/// Plays a legal action and all that follows, up to the player's next decision. If he commands no
/// kingdom, that is the end of the season.
Played playAction(const World& world, const Phrases& phrases, const Campaign& state,
                  const Action& action, const OwnDice& own);

/// The computer decides for everyone, to the end of the season.
Played playSeason(const World& world, const Phrases& phrases, const Campaign& state);

} // namespace periplus
