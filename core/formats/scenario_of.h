#pragma once

#include "core/formats/scenario.h"

namespace periplus {

/// A scenario that begins as the campaign stands. `about` gives what is no part of the state: the
/// words, the date and the past. Hordes, states that have ended and standing orders are left out.
Scenario scenarioOf(const Scenario& about, const World& world, const Campaign& state);

} // namespace periplus
