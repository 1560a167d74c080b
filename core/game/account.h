#pragma once

// The short account of a battle on hexes that goes into the diary.

#include "core/game/game_state.h"

namespace periplus {

/// Marks who put each unit out of the battle, and how it ended.
void markDeeds(GameState& state, std::span<const battle::Combat> events);

/// First blood, the turning point, the best unit and the end. `kingdoms` are the sides'.
std::vector<Event> accountOf(const GameState& state, const battle::Fight& fight,
                             std::array<KingdomId, 2> kingdoms, TribanId place);

} // namespace periplus
