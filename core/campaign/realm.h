#pragma once

// Questions about a kingdom's lands and its court.

#include "core/campaign/state.h"
#include "core/campaign/world.h"

namespace periplus {

/// The capital first.
std::vector<TribanId> landsOf(const Campaign& state, KingdomId kingdom);
/// The kingdoms that have not ended.
std::vector<KingdomId> livingKingdoms(const Campaign& state);
/// Those that have a court too: not invaders or nomads.
std::vector<KingdomId> settledKingdoms(const Campaign& state);

/// The ships and units that a Triban supports for its owner.
Strength yieldOf(const Rules& rules, const Holding& holding);
bool isTrader(const Campaign& state, KingdomId kingdom);
/// An army that is against its owner stands there, and none that is for him.
bool isBesieged(const Campaign& state, TribanId land);
/// Whether its garrison would resist the kingdom. One that has no owner resists everyone.
bool isHostile(const Campaign& state, KingdomId kingdom, TribanId land);

/// The best who holds an office and is free to serve, or null.
const Leader* officerOf(const Campaign& state, KingdomId kingdom, Office office);
int ageOf(const Campaign& state, const Leader& leader);
/// The army that he leads, or none.
ArmyId armyOf(const Campaign& state, LeaderId leader);

/// Whether this is a winter of the five-year checks.
bool isYearOfChecks(const Rules& rules, const Campaign& state);

} // namespace periplus
