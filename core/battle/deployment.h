#pragma once

#include "core/battle/setting.h"

namespace periplus::battle {

/// Puts each unit where the encounter says, and draws the rest up for battle. Refuses a place that
/// a unit cannot have.
void deploy(Setting& setting);

} // namespace periplus::battle
