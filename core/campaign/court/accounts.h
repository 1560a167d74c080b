#pragma once

#include "core/campaign/turn.h"

namespace periplus {

/// The end of autumn: mercenaries and allies leave, officers earn their points, blight is shed, and
/// strong allies earn their cards.
void closeTheYear(const Turn& turn);

/// Each fifth winter: good and poor administration, and then the deaths of leaders.
void makeFiveYearChecks(const Turn& turn);

} // namespace periplus
