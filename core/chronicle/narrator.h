#pragma once

#include "core/battle/fight.h"
#include "core/campaign/world.h"
#include "core/chronicle/records.h"

namespace periplus {

/// Puts a step's events into words. `state` is the state after the step, before its ended rows are
/// forgotten, and `term` the season in which the events fell.
std::vector<LogEntry> narrate(const Phrases& phrases, const Map& map, const Campaign& state,
                              const Term& term, std::vector<Event> events);

/// The same for a battle on hexes. The sides have no kingdoms outside a campaign.
std::vector<LogEntry> narrate(const Phrases& phrases, const battle::Setting& setting,
                              const Term& term, std::vector<battle::Combat> events,
                              std::array<KingdomId, 2> kingdoms = {});

} // namespace periplus
