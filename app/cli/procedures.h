#pragma once

// The options that `roll` and `odds` share.

#include "app/cli/command.h"
#include "core/campaign/sea/battle_table.h"
#include "core/campaign/sea/storm.h"

namespace periplus::cli {

/// Each has its name, help and options. The caller adds what it runs.
Command windProcedure();
Command stormProcedure();
Command winterProcedure();
Command seaBattleProcedure();

Option houseRulesOption();
/// With any `--house-rules`.
Rulebook rulesOf(const Call& call);
Exposure exposureOf(const Call& call);
int movesOf(const Call& call);
int shipsOf(const Call& call);
Navies naviesOf(const Call& call);

} // namespace periplus::cli
