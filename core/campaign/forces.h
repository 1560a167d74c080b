#pragma once

// Questions about fleets, armies and leaders.

#include "core/campaign/state.h"
#include "core/world/routes.h"

namespace periplus {

Rank rankOf(const LeaderRules& rules, int score);
/// Of a leader who may be none.
Rank rankOf(const Rules& rules, const Campaign& state, LeaderId leader);

int navyValue(const SeaBattleRules& rules, int ships, Rank leader);
int navyValue(const Rules& rules, const Campaign& state, const Fleet& fleet);

int unitsAboard(const Campaign& state, const Fleet& fleet);

/// The fleet that carries the army, or none.
FleetId carrierOf(const Campaign& state, ArmyId army);

int unitsAt(const Campaign& state, KingdomId kingdom, TribanId land);
inline bool hasArmyAt(const Campaign& state, KingdomId kingdom, TribanId land) {
    return unitsAt(state, kingdom, land) > 0;
}
bool hasEnemyArmyAt(const Campaign& state, KingdomId kingdom, TribanId land);

Draught draughtOf(ShipClass shipClass);
/// The waters that suit every hull in the fleet, its transports included.
Draught draughtOf(const Campaign& state, const Fleet& fleet);

std::vector<FleetId> fleetsOf(const Campaign& state, KingdomId kingdom);
/// By its allies, for this year.
int unitsLentTo(const Campaign& state, KingdomId kingdom);

/// A kingdom's ships and army units now.
Strength strengthOf(const Campaign& state, KingdomId kingdom);

/// The ships and units that a kingdom builds up to.
Strength establishmentOf(const Rules& rules, const Campaign& state, KingdomId kingdom);

/// Fills in each fleet's list of ships, from the ships table.
void indexShips(Campaign& state);

} // namespace periplus
