#pragma once

#include "core/campaign/battle_table.h"
#include "core/campaign/rules.h"
#include "core/dice/dice.h"
#include "core/encounter/battle_result.h"

#include <array>

namespace periplus {

/// All that the table knows of a side.
struct Navy {
    int ships = 0;
    Rank leader = Rank::None;
};

/// The attacker, then the defender.
using Navies = std::array<Navy, 2>;

Matchup matchUp(const SeaBattleRules& rules, const Navies& navies);
Tally rollSeaBattle(const SeaBattleRules& rules, const Navies& navies, Dice& dice);

} // namespace periplus
