#pragma once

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

/// How two navies compare.
struct Matchup {
    std::array<int, 2> values{};
    int larger = 0; ///< the side that the table calls L
    int column = 0;
};

struct Tally {
    Verdict verdict = Verdict::Delay;
    std::array<int, 2> lost{};
};

Matchup matchUp(const SeaBattleRules& rules, const Navies& navies);
Tally rollSeaBattle(const SeaBattleRules& rules, const Navies& navies, Dice& dice);

} // namespace periplus
