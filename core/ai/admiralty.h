#pragma once

#include "core/ai/mission.h"

namespace periplus {

/// Gathers the kingdom's fleets, gives them leaders and armies, and sends each on a mission.
void orderFleets(const Council& council);

} // namespace periplus
