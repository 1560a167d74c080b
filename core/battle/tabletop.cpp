#include "core/battle/tabletop.h"

#include "core/dice/every_outcome.h"

#include <map>

namespace periplus::battle {

std::string Procedure::odds(Answers answers) const {
    if (summary) return summary(answers);
    std::map<std::string, double> chances;
    forEachOutcome([&](Dice& dice) { return roll(answers, dice); },
                   [&](const std::string& outcome, double chance) { chances[outcome] += chance; });
    std::string text;
    for (const auto& [outcome, chance] : chances)
        text += fmt::format("{}{}: {}", text.empty() ? "" : "\n", outcome, percent(chance));
    return text;
}

std::string facesText(const Chance& chance) {
    const std::string faces = std::to_string(chance.first) +
                              (chance.last == chance.first ? "" : fmt::format("–{}", chance.last));
    return fmt::format("{} of D{}", faces, chance.sides);
}

std::string plusText(int modifier) {
    return modifier == 0 ? "0" : fmt::format("{:+}", modifier);
}

} // namespace periplus::battle
