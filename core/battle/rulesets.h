#pragma once

// The list of rulesets. A new one is a folder, a member of BattleRules and a line in rulesets.cpp.

#include "core/battle/classis/rules.h"
#include "core/battle/fight.h"
#include "core/battle/galley/rules.h"
#include "core/battle/ram_or_die/rules.h"
#include "core/battle/scruby/rules.h"
#include "core/dice/die_table.h"

#include <span>

namespace periplus::battle {

struct BattleRules {
    ram_or_die::Rules ramOrDie;
    classis::Rules classis;
    galley::Rules galley;
    scruby::Rules scruby;
};
BOOST_DESCRIBE_STRUCT(BattleRules, (), (ramOrDie, classis, galley, scruby))

/// Refuses numbers that are each in bounds but cannot be played together.
void validate(const BattleRules& rules);

struct Ruleset {
    std::string_view name;
    std::string_view title;
    Element element;
    RollKind dice; ///< the kind of all its dice; their column says which roll
    std::unique_ptr<Fight> (*begin)(const BattleRules&, std::shared_ptr<const Setting>);
    Prospect (*odds)(const BattleRules&, const Duel&);
    RollTable (*table)(const BattleRules&, const Die&);
    /// The side that a die is thrown for, in an event of `side`.
    int (*thrower)(const BattleRules&, const Die&, int side);
    Tabletop (*tabletop)(const BattleRules&);
};

std::span<const Ruleset> rulesets();
std::vector<Ruleset> rulesetsFor(Element element);

/// Refuses an unknown name.
const Ruleset& rulesetNamed(std::string_view name);

/// Refuses rules of the wrong element too. With no name, they are the first that suit.
const Ruleset& rulesetFor(const Encounter& encounter, std::string_view name);

/// Under the encounter's own rules or, if it names none, the first that suit it.
std::unique_ptr<Fight> beginFight(const BattleRules& rules, const Encounter& encounter);

} // namespace periplus::battle
