#pragma once

// What the player does to a campaign as its umpire. Each is dated in the diary, and is one undo.

#include "core/editor/world_draft.h"
#include "core/formats/roster_csv.h"
#include "core/game/game.h"

namespace periplus {

/// Returns the keys that changed. With none, nothing is stored.
std::vector<std::string> changeRules(Game& game, const Rulebook& rules);

/// Rolls one of the player's own tables into the diary, and returns the sentence.
std::string rollOwnTable(Game& game, const std::string& name);

/// All or none. Returns how many ships, leaders or armies were added.
int importRoster(Game& game, const Roster& roster);

WorldDraft draftOf(const Game& game);
/// Refuses if the campaign has moved on since `before` was drafted from it.
void applyDraft(Game& game, const WorldDraft& before, const WorldDraft& after);

} // namespace periplus
