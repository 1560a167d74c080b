#include "core/chronicle/rulebook.h"

#include "core/campaign/forces.h"

namespace periplus {

void validate(const Rulebook& rules) {
    validate(static_cast<const Rules&>(rules));
    validate(static_cast<const battle::BattleRules&>(rules));
    const auto check = [&](const std::string& key, const Levy& levy) {
        const auto type = rules.scruby.troops.find(levy.type);
        if (type == rules.scruby.troops.end() || type->second.service == Service::General)
            refuse(R"(troops.{} names "{}", which is no fighting type in scruby.troops)", key,
                   levy.type);
        musterFor(rules.scruby, type->second, {.figures = levy.figures},
                  fmt::format("in troops.{}, {}", key, levy.type));
    };
    check("militia", rules.troops.militia);
    for (const auto& [name, list] : rules.troops.lists)
        for (const Levy& levy : list) check("lists." + name, levy);
}

std::unique_ptr<battle::Fight> beginFight(const Rulebook& rules, const Encounter& encounter) {
    Encounter ranked = encounter;
    for (Encounter::Side& side : ranked.sides)
        if (side.leader) side.leader->rank = rankOf(rules.leaders, side.leader->score);
    return battle::beginFight(rules, ranked);
}

} // namespace periplus
