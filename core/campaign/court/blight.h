#pragma once

#include "core/campaign/turn.h"

namespace periplus {

/// It stays only on a Triban that has an owner.
void addBlight(Campaign& state, TribanId land, int blight);
/// The cards go to the bank, and each heals the kingdom's worst blight a little.
void earnCards(const Turn& turn, KingdomId kingdom, int cards);
/// Returns how many there were to take.
int spendCards(Campaign& state, KingdomId kingdom, int cards);
/// Each Triban's yearly recovery, and the ruin of those that are past desolation.
void shedBlight(const Turn& turn);

} // namespace periplus
