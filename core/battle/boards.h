#pragma once

#include "core/battle/board.h"

namespace periplus::battle {

constexpr int openingGap = 12; ///< hexes between sides that the engine deploys

/// A board to suit the encounter's locale and numbers. The sides face each other from north and
/// south.
Encounter::Board boardFor(const Encounter& encounter, Element element);

} // namespace periplus::battle
