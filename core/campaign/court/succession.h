#pragma once

// Leaders' lives: how they come, age and are succeeded.

#include "core/campaign/turn.h"

namespace periplus {

/// A leader with a diced score and age. `score` is thrown for each score that he has.
LeaderId diceLeader(const Turn& turn, KingdomId kingdom, Office office,
                    RollKind score = RollKind::NewScore);

/// The highest face on which a leader of this age dies.
int diesOn(const CourtRules& rules, int age);
/// At the five-year checks.
void rollForDeaths(const Turn& turn);
void dieAtHome(const Turn& turn, LeaderId leader);

/// A raider is led by its warrior, and a trader by its administrator or its politician.
LeaderId naturalRulerOf(const Campaign& state, KingdomId kingdom);
/// Each winter: new men take the places of the dead, and a state with no ruler gets one.
void fillOffices(const Turn& turn);

} // namespace periplus
