#pragma once

// The table on which a battle is rolled, at sea or on land.

#include "core/campaign/rules.h"
#include "core/dice/dice.h"
#include "core/encounter/battle_result.h"

namespace periplus {

/// All that a table knows of a side.
struct Combatant {
    int value = 0;
    int count = 0; ///< of the ships or units that it can lose
};
/// The attacker, then the defender.
using Combatants = std::array<Combatant, 2>;

struct Matchup {
    std::array<int, 2> values{};
    int larger = 0; ///< the side that the table calls L
    int column = 0;
};

struct Tally {
    Verdict verdict = Verdict::Delay;
    std::array<int, 2> lost{};
};

struct TableDice {
    RollKind battle;
    RollKind victorLosses;
};

Matchup matchUp(const BattleTable& table, const Combatants& sides);
Tally rollOnTable(const BattleTable& table, TableDice kinds, const Combatants& sides, Dice& dice);

/// What a side's leader gains by the battle.
int pointsFor(const LeaderRules& rules, const Matchup& match, Verdict verdict, int side);

} // namespace periplus
