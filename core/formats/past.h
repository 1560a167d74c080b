#pragma once

// The seasons of a scenario that were played on paper. They have a ledger and notes, and no steps.

#include "core/chronicle/phrases.h"
#include "core/chronicle/records.h"
#include "core/formats/scenario.h"

namespace periplus {

/// Numbers the seasons from the first, and opens the scenario's own.
void openPresent(Campaign& state, const Scenario& scenario);

/// Enters the past in the ledger, and counts each season's strengths back from the present.
void enterPast(Campaign& state, const Scenario& scenario);

std::vector<Note> notesOfPast(const Phrases& phrases, const Scenario& scenario);

} // namespace periplus
