#pragma once

#include "core/campaign/turn.h"

namespace periplus {

/// The Triban changes hands, with its bank and its trade, and its owner may end. With no conqueror
/// it is left to itself.
void conquer(const Turn& turn, KingdomId conqueror, TribanId land);

/// Whether the kingdom and its allies hold all that its victory needs.
bool hasWon(const Campaign& state, KingdomId kingdom);
/// The first victory ends the wars that were held open for it. Play may go on.
void checkVictory(const Turn& turn);

} // namespace periplus
