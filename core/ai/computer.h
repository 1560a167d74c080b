#pragma once

#include "core/ai/mission.h"
#include "core/campaign/decision.h"
#include "core/campaign/view.h"

#include <functional>

namespace periplus {

/// Answers a decision for the view's kingdom. It chooses by dice of its own, which depend on the
/// seed and the date, and so never sees the campaign's.
void decide(const View& view, const Decision& decision, const Act& act, const Tell& tell = {});

} // namespace periplus
