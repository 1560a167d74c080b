#pragma once

// A waiting battle, on land or sea, goes out as an Encounter, and comes back as a BattleResult.

#include "core/campaign/action.h"
#include "core/campaign/world.h"
#include "core/encounter/encounter.h"

namespace periplus {

/// Who is to fight, and where.
struct Meeting {
    Element element = Element::Sea;
    TribanId place;
    std::array<KingdomId, 2> kingdoms;
    std::array<bool, 2> players{}; ///< whether any of a side's forces are the player's
};

std::optional<Meeting> waitingMeeting(const Rules& rules, const Campaign& state);

/// The battle that is waiting, if one is, with no rules named. Its id is a hash of its units and of
/// the point that play has reached, so a result cannot settle any other battle.
std::optional<Encounter> waitingEncounter(const World& world, const Campaign& state);

/// Refuses a result that belongs to another encounter, or omits or invents a unit.
action::Resolve resolutionOf(const Encounter& encounter, const BattleResult& result);

} // namespace periplus
