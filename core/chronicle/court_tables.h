#pragma once

#include "core/campaign/rules.h"

namespace periplus {

/// What a face means, for the dice and cards of armies and courts that are neither a plain chance
/// nor an amount. Nothing, for any other.
std::optional<std::string> realmMeaningOf(const Rules& rules, const Die& die, int face);

/// "strong allies", "provocative", "at war".
std::string_view relationText(int score);

} // namespace periplus
