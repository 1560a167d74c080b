#pragma once

// The list of rulesets. A new one is a folder, a member of BattleRules and a line in rulesets.cpp.

#include "core/battle/classis/rules.h"
#include "core/battle/fight.h"
#include "core/battle/ram_or_die/rules.h"
#include "core/dice/die_table.h"

#include <span>

namespace periplus::battle {

struct BattleRules {
    ram_or_die::Rules ramOrDie;
    classis::Rules classis;
};
BOOST_DESCRIBE_STRUCT(BattleRules, (), (ramOrDie, classis))

struct Ruleset {
    std::string_view name;
    std::string_view title;
    RollKind dice; ///< the kind of all its dice; their column says which roll
    std::unique_ptr<Fight> (*begin)(const BattleRules&, std::shared_ptr<const Setting>);
    Prospect (*odds)(const BattleRules&, const Duel&);
    RollTable (*table)(const BattleRules&, const Die&);
    /// The side that a die is thrown for, in an event of `side`.
    int (*thrower)(const BattleRules&, const Die&, int side);
};

std::span<const Ruleset> rulesets();

/// Refuses an unknown name.
const Ruleset& rulesetNamed(std::string_view name);

/// Under the encounter's own rules.
std::unique_ptr<Fight> beginFight(const BattleRules& rules, const Encounter& encounter);

} // namespace periplus::battle
