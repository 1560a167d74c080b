#pragma once

// The procedures that the player may take over or switch off. Where the answer is none, the rules
// settle it.

#include "core/campaign/turn.h"

namespace periplus {

constexpr int firstAnswer = leaveToRules + 1; ///< the face that means "no", "none" or "nothing"

/// Whether the Triban falls.
std::optional<bool> askSiege(const Turn& turn, TribanId land);
/// How many the kingdom builds.
std::optional<int> askShips(const Turn& turn, KingdomId kingdom);
std::optional<bool> askDeath(const Turn& turn, LeaderId leader);

/// What befalls a kingdom for which the rules have diced an event. Here none means nothing.
std::optional<Happening> askEvent(const Turn& turn, KingdomId kingdom, Happening diced);

} // namespace periplus
