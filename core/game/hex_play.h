#pragma once

// A player's actions in a battle on hexes.

#include "core/battle/actions.h"
#include "core/campaign/world.h"
#include "core/game/game_state.h"

#include <functional>

namespace periplus {

/// An order as a player's action.
battle::action::Give actionFor(const battle::Field& field, const battle::Order& order);

/// Why the action is not allowed, or nothing. `fight` is the battle in play, if there is one.
std::optional<std::string> objectionTo(const World& world, const GameState& state,
                                       const battle::Fight* fight,
                                       const battle::action::Any& action);

std::string describe(const battle::Fight* fight, const battle::action::Any& action);

/// Returns whether anything was done. No other unit's turn follows.
bool carryOut(battle::Fight& fight, const battle::action::Give& give, const battle::Umpire& umpire);

/// The captain plays the moving side's phase, as the player's deputy: he does not concede.
void playForPlayer(battle::Fight& fight, const battle::Umpire& umpire);

/// The captain plays phase after phase for as long as `goOn()`.
void playComputer(battle::Fight& fight, const battle::Umpire& umpire,
                  const std::function<bool()>& goOn);

} // namespace periplus
