#pragma once

#include "core/campaign/state.h"
#include "core/campaign/world.h"

namespace periplus {

/// The next name on the kingdom's list. When the list runs out it starts again, with "II".
std::string nextShipName(const Names& names, Kingdom& kingdom);

std::string nextLeaderName(const Names& names, Kingdom& kingdom);
/// With a number, if a kingdom has had it already.
std::string newKingdomName(const Campaign& state, const std::string& name);

/// A name, after the kingdom's nearest city, that no fleet or no army in play has.
std::string newFleetName(const World& world, const Campaign& state, std::string_view pattern,
                         KingdomId kingdom, TribanId near);
std::string newArmyName(const World& world, const Campaign& state, KingdomId kingdom,
                        TribanId near);

} // namespace periplus
