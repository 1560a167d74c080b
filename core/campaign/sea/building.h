#pragma once

#include "core/campaign/turn.h"

namespace periplus {

/// Winter's gains: the ships that leaders bring, new ships, and new army units.
void reinforce(const Turn& turn);

} // namespace periplus
