#pragma once

#include "core/ai/mission.h"

namespace periplus {

/// Each spring: keeps or chooses the kingdom's aim, instructs its politician, and spends its cards.
void govern(const Council& council);

} // namespace periplus
