#pragma once

#include "core/ai/mission.h"

namespace periplus {

/// Gathers the kingdom's armies, gives them leaders, and sends each on a mission.
void orderArmies(const Council& council);

} // namespace periplus
