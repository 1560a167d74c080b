#pragma once

// A waiting battle goes out as an Encounter, and comes back as a BattleResult.

#include "core/campaign/action.h"
#include "core/campaign/world.h"
#include "core/encounter/encounter.h"

namespace periplus {

/// The battle that is waiting, if one is, with no rules named. Its id is a hash of its ships and of
/// the point that play has reached, so a result cannot settle any other battle.
std::optional<Encounter> waitingEncounter(const World& world, const Campaign& state);

/// Refuses a result that belongs to another encounter, or omits or invents a unit.
action::Resolve resolutionOf(const Encounter& encounter, const BattleResult& result);

} // namespace periplus
