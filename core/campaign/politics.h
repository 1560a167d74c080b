#pragma once

#include "core/campaign/state.h"

namespace periplus {

/// A kingdom is its own ally.
Stance stanceOf(const Campaign& state, KingdomId a, KingdomId b);
void setStance(Campaign& state, KingdomId a, KingdomId b, Stance stance);

inline bool atWar(const Campaign& state, KingdomId a, KingdomId b) {
    return stanceOf(state, a, b) == Stance::War;
}

inline bool allied(const Campaign& state, KingdomId a, KingdomId b) {
    return stanceOf(state, a, b) == Stance::Allied;
}

/// None, where nobody owns it.
KingdomId ownerOf(const Campaign& state, TribanId land);

/// A port of the kingdom's own or of an ally.
bool isHaven(const Map& map, const Campaign& state, KingdomId kingdom, TribanId land);
std::vector<TribanId> havensOf(const Map& map, const Campaign& state, KingdomId kingdom);

/// A haven that the fleet can enter without a step, or none.
TribanId havenBeside(const Map& map, const Campaign& state, const Fleet& fleet);

} // namespace periplus
