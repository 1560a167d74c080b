#pragma once

// Nomads take no orders and lay no sieges. They blight the land that they stand on, and fight
// whoever meets them there.

#include "core/campaign/turn.h"

namespace periplus {

/// They are bought off, or else come over the border facing the victim's capital.
void nomadsArrive(const Turn& turn, TribanId from, KingdomId victim);
/// Once a year.
void moveNomads(const Turn& turn);

} // namespace periplus
