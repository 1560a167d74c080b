#pragma once

#include "core/ai/computer.h"
#include "core/dice/stream.h"

namespace periplus {

/// Gathers the kingdom's fleets, gives them leaders and armies, and sends each on a mission.
void giveOrders(const View& view, Stream& choices, const Act& act);

} // namespace periplus
