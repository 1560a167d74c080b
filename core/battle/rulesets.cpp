#include "core/battle/rulesets.h"

#include "core/battle/classis/battle.h"
#include "core/battle/ram_or_die/battle.h"

namespace periplus::battle {
namespace {

/// `oddsOf`, `tableOf` and `throwerOf` are found in the namespace of the ruleset's own rules.
template <class Battle, auto Member>
constexpr Ruleset entry(std::string_view name, std::string_view title, RollKind dice) {
    return {name,
            title,
            dice,
            [](const BattleRules& rules,
               std::shared_ptr<const Setting> setting) -> std::unique_ptr<Fight> {
                return std::make_unique<Battle>(rules.*Member, std::move(setting));
            },
            [](const BattleRules& rules, const Duel& duel) { return oddsOf(rules.*Member, duel); },
            [](const BattleRules& rules, const Die& die) { return tableOf(rules.*Member, die); },
            [](const BattleRules& rules, const Die& die, int side) {
                return throwerOf(rules.*Member, die, side);
            }};
}

constexpr std::array all{
    entry<ram_or_die::Battle, &BattleRules::ramOrDie>("ram-or-die", "Ram or Die",
                                                      RollKind::RamOrDie),
    entry<classis::Battle, &BattleRules::classis>("classis", "CLASSIS", RollKind::Classis)};

} // namespace

std::span<const Ruleset> rulesets() {
    return all;
}

const Ruleset& rulesetNamed(std::string_view name) {
    std::vector<std::string> names;
    for (const Ruleset& ruleset : all) {
        if (sameWords(ruleset.name, name)) return ruleset;
        names.emplace_back(ruleset.name);
    }
    refuse(R"(The rules must be {}, not "{}".)", listed(names, "or"), name);
}

std::unique_ptr<Fight> beginFight(const BattleRules& rules, const Encounter& encounter) {
    return rulesetNamed(encounter.rules).begin(rules, prepare(encounter));
}

} // namespace periplus::battle
