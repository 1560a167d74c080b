#pragma once

#include "core/campaign/state.h"
#include "core/campaign/world.h"

namespace periplus {

/// Refuses a state that the rules could not have left, and names the row at fault.
void verify(const World& world, const Campaign& state);

} // namespace periplus
