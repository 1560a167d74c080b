#pragma once

#include "core/campaign/turn.h"

namespace periplus {

/// A chance event strikes a kingdom.
void befall(const Turn& turn, KingdomId kingdom, Happening happening);

} // namespace periplus
