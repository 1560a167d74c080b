#pragma once

#include "core/battle/rulesets.h"
#include "core/campaign/rules.h"

namespace periplus {

/// All of data/rules.toml. The campaign and the battles each see only their own part.
struct Rulebook : Rules, battle::BattleRules {
    /// The other rules that a campaign has had, by revision, so that an old roll keeps its table.
    std::map<int, std::shared_ptr<const Rulebook>> others;

    const Rulebook& asOf(int revision) const {
        return others.contains(revision) ? *others.at(revision) : *this;
    }
};
BOOST_DESCRIBE_STRUCT(Rulebook, (Rules, battle::BattleRules), ())

/// Each part, and the campaign's army lists against the troop types.
void validate(const Rulebook& rules);

/// With the leaders ranked by their scores.
std::unique_ptr<battle::Fight> beginFight(const Rulebook& rules, const Encounter& encounter);

} // namespace periplus
