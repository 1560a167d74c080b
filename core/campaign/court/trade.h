#pragma once

#include "core/campaign/turn.h"

namespace periplus {

/// A route runs through the Tribans between its ends if there is a way by land, and otherwise by
/// sea.
std::vector<TribanId> courseOf(const Map& map, const Route& route);
/// Marks the Tribans that lie on a route.
void retraceRoutes(const Map& map, Campaign& state);

/// For a new kingdom's capital.
void rollForCentre(const Turn& turn, KingdomId kingdom);
/// Raiders, and traders with no centre of their own, may try to carry one off to their capital.
void rollForTakenCentre(const Turn& turn, KingdomId conqueror, TribanId land);

/// What an exceptional administrator earns in a year of peace.
int tradePoints(const Rules& rules, const Campaign& state, KingdomId kingdom);
/// What he does at the five-year checks: Tribans may grow, and a route may turn to an empire.
void administer(const Turn& turn, KingdomId kingdom);

} // namespace periplus
