#pragma once

#include "core/battle/fight.h"

#include <span>

namespace periplus::battle {

/// Moves several units as one. Each takes the move that comes nearest to copying the `lead`'s, the
/// foremost first. One that cannot move stays as it is. Returns how many moved.
int moveTogether(Fight& fight, const Order& lead, std::span<const int> units, const Umpire& umpire);

/// The unit, and every active friend joined to it by neighbours that face the same way.
std::vector<int> lineOf(const Field& field, int unit);

} // namespace periplus::battle
