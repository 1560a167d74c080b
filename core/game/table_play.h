#pragma once

// A waiting battle on the player's own table.

#include "core/battle/plan.h"
#include "core/encounter/scale.h"
#include "core/game/game.h"

namespace periplus {

/// Of the waiting battle: as he left it, or else blank. Refuses if none is waiting.
TableGame tableGameOf(const Game& game);

/// With the form's rules and scale. Refuses if its battle is not the one waiting.
Scale scaleOf(const Game& game, const TableGame& table);

/// Says what is missing or cannot be, as a refusal. Totals are shared out by lots, which are always
/// the same for one battle.
BattleResult resultOf(const Scale& scale, const TableGame& table);

/// What a result would do to the campaign, a line each, with the odds of whatever still rests on a
/// die.
std::vector<std::string> effectsOf(const Game& game, const action::Resolve& result);

/// All that the sheet and the VASSAL module show.
struct Layout {
    Scale scale;
    battle::Ruleset ruleset;
    battle::Tabletop tabletop;
    int enemy = 1; ///< the computer's side or, if it has both or neither, the defender
    std::unique_ptr<battle::Fight> fight; ///< with the enemy drawn up by his captain
    std::vector<std::string> story;
};

Layout layOut(const Game& game, const TableGame& table);

} // namespace periplus
