#include "core/battle/rulesets.h"

#include "core/battle/classis/battle.h"
#include "core/battle/galley/battle.h"
#include "core/battle/ram_or_die/battle.h"
#include "core/battle/scruby/battle.h"

namespace periplus::battle {
namespace {

/// `oddsOf` and the rest are found in the namespace of the ruleset's own rules.
template <class Battle, auto Member>
constexpr Ruleset entry(std::string_view name, std::string_view title, RollKind dice,
                        Element element = Element::Sea) {
    return {name,
            title,
            element,
            dice,
            [](const BattleRules& rules,
               std::shared_ptr<const Setting> setting) -> std::unique_ptr<Fight> {
                return std::make_unique<Battle>(rules.*Member, std::move(setting));
            },
            [](const BattleRules& rules, const Duel& duel) { return oddsOf(rules.*Member, duel); },
            [](const BattleRules& rules, const Die& die) { return tableOf(rules.*Member, die); },
            [](const BattleRules& rules, const Die& die, int side) {
                return throwerOf(rules.*Member, die, side);
            },
            [](const BattleRules& rules) { return tabletopOf(rules.*Member); }};
}

constexpr std::array all{
    entry<ram_or_die::Battle, &BattleRules::ramOrDie>("ram-or-die", "Ram or Die",
                                                      RollKind::RamOrDie),
    entry<classis::Battle, &BattleRules::classis>("classis", "CLASSIS", RollKind::Classis),
    entry<galley::Battle, &BattleRules::galley>("galley", "Galley", RollKind::Galley),
    entry<scruby::Battle, &BattleRules::scruby>("scruby", "Scruby", RollKind::Scruby,
                                                Element::Land)};

} // namespace

std::span<const Ruleset> rulesets() {
    return all;
}

std::vector<Ruleset> rulesetsFor(Element element) {
    std::vector<Ruleset> some(all.begin(), all.end());
    std::erase_if(some, [&](const Ruleset& ruleset) { return ruleset.element != element; });
    return some;
}

void validate(const BattleRules& rules) {
    validate(rules.galley);
    validate(rules.scruby);
}

const Ruleset& rulesetNamed(std::string_view name) {
    std::vector<std::string> names;
    for (const Ruleset& ruleset : all) {
        if (sameWords(ruleset.name, name)) return ruleset;
        names.emplace_back(ruleset.name);
    }
    refuse(R"(The rules must be {}, not "{}".)", listed(names, "or"), name);
}

const Ruleset& rulesetFor(const Encounter& encounter, std::string_view name) {
    const Ruleset& ruleset =
        rulesetNamed(name.empty() ? rulesetsFor(encounter.element()).front().name : name);
    if (ruleset.element == encounter.element()) return ruleset;
    const bool atSea = ruleset.element == Element::Sea;
    refuse("{} is {}, and cannot fight under {}, which is for battles {}.",
           titleOf(encounter.sides[0].units.at(0)), atSea ? "a land unit" : "a ship", ruleset.title,
           atSea ? "at sea" : "on land");
}

std::unique_ptr<Fight> beginFight(const BattleRules& rules, const Encounter& encounter) {
    Encounter named = encounter;
    const Ruleset& ruleset =
        named.rules.empty() ? rulesetFor(named, {}) : rulesetNamed(named.rules);
    named.rules = ruleset.name;
    return ruleset.begin(rules, prepare(named, ruleset.element, rules.scruby.troops));
}

} // namespace periplus::battle
