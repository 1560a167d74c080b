#pragma once

// The short account of a battle on hexes that goes into the diary.

#include "core/game/game_state.h"

namespace periplus {

/// Marks who put each unit out of the battle, and how it ended. Call it before `recordBattle`.
void markDeeds(GameState& state, const battle::Fight& fight,
               std::span<const battle::Combat> events);

/// First blood, the turning point, the best ship and the end. `kingdoms` are the sides'.
std::vector<Event> accountOf(const GameState& state, const battle::Fight& fight,
                             std::array<KingdomId, 2> kingdoms, TribanId place);

} // namespace periplus
