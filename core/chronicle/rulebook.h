#pragma once

#include "core/battle/rulesets.h"
#include "core/campaign/rules.h"

namespace periplus {

/// All of data/rules.toml. The campaign and the battles each see only their own part.
struct Rulebook : Rules, battle::BattleRules {};
BOOST_DESCRIBE_STRUCT(Rulebook, (Rules, battle::BattleRules), ())

} // namespace periplus
