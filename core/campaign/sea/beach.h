#pragma once

// Wintering on a beach.

#include "core/campaign/turn.h"

namespace periplus {

BOOST_DEFINE_ENUM_CLASS(BeachFate, Unseen, Held, DrivenOff, Destroyed)

BeachFate winterOnBeach(const BeachRules& rules, bool withArmy, Dice& dice);

/// The groups that roll for themselves: full places first, then the rest.
std::vector<int> beachGroups(const BeachRules& rules, int ships);

/// How many more ships a land Triban's beaching places hold.
int roomOnBeach(const World& world, const Campaign& state, TribanId land);

void winterBeachedFleets(const Turn& turn);

} // namespace periplus
