#pragma once

// The order of play.

#include "core/campaign/action.h"
#include "core/campaign/turn.h"

namespace periplus {

/// Ends the present season, if there is one, and counts every kingdom's forces for the next.
void openSeason(Campaign& state, Date date);

/// Enters each kingdom's strength in the books, as the start of the present season.
void countForces(Campaign& state);

/// Runs the next short procedure. No decision may be pending.
void proceed(const Turn& turn);

/// Carries out an action to which there is no objection.
void carryOut(const Turn& turn, const Action& action);

} // namespace periplus
