#pragma once

#include "core/campaign/decision.h"
#include "core/campaign/view.h"

#include <functional>

namespace periplus {

/// Carries out an action at once, so that the view shows its effect.
using Act = std::function<void(const Action&)>;

/// Answers a decision for the view's kingdom. It chooses by dice of its own, which depend on the
/// seed and the date, and so never sees the campaign's.
void decide(const View& view, const Decision& decision, const Act& act);

} // namespace periplus
