#pragma once

#include "core/chronicle/phrases.h"
#include "core/chronicle/rulebook.h"

namespace periplus {

RollTable tableFor(const Rulebook& rules, const Phrases& phrases, const Die& die);

/// "The author's rule", "House rule".
std::string_view sourceText(Source source);

/// A column's heading: "3:2".
std::string ratioText(double ratio);

/// "Throw a D6", "Draw a card".
std::string throwText(int sides);

/// One line for a roll: "Storm: D6 shows 1, a storm strikes."
std::string rollText(const Rulebook& rules, const Phrases& phrases, const Roll& roll);

} // namespace periplus
