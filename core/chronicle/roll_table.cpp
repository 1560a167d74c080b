#include "core/chronicle/roll_table.h"

#include "core/base/algorithm.h"
#include "core/campaign/questions.h"
#include "core/chronicle/court_tables.h"
#include "core/chronicle/words.h"

#include <cmath>

namespace periplus {
namespace {

std::string cellText(const BattleCell& cell) {
    using enum BattleCell::Kind;
    if (cell.kind == Delay) return "BW: a delay, and no battle";
    if (cell.kind == Draw)
        return fmt::format("{}: a draw, and each side loses {}", cell.text(), cell.losses);
    return fmt::format("{}: the {} force wins, and the loser loses {}", cell.text(),
                       cell.kind == Larger ? "larger" : "smaller", cell.losses);
}

std::string answerText(const Phrases& phrases, RollKind question, int face) {
    if (face == leaveToRules) return "as the rules have it";
    const int answer = face - firstAnswer;
    if (question == RollKind::AskShips) return answer == 0 ? "none" : shipsText(answer);
    if (question == RollKind::AskEvent)
        return answer == 0 ? "nothing" : wordFor(static_cast<Happening>(answer - 1));
    const RollWords& words = phrases.rolls.at(nameOf(question));
    return (answer == 0 ? words.miss : words.hit).value_or("");
}

std::string meaningOf(const Rules& rules, const Phrases& phrases, const Die& die, int face) {
    if (isQuestion(die.kind)) return answerText(phrases, die.kind, face);
    const RollWords& words = phrases.rolls.at(nameOf(die.kind));
    const auto either = [&](bool hit) { return (hit ? words.hit : words.miss).value_or(""); };
    if (const Chance* chance = chanceFor(rules, die.kind)) return either(chance->includes(face));
    if (const Amount* amount = amountFor(rules, die.kind))
        return amount->dice > 1
                   ? fmt::format("{} toward {}", face, amount->text())
                   : fmt::format("{} {}", std::max(0, face + amount->plus), either(true));
    if (const BattleTable* table = battleTableFor(rules, die.kind))
        return cellText(table->rows.at(face - 1).at(die.column));
    if (const auto meaning = realmMeaningOf(rules, die, face)) return *meaning;
    switch (die.kind) {
    case RollKind::Wind:
        return "from the " + nameOf(rules.wind[static_cast<WindAxis>(die.column)].at(face - 1));
    case RollKind::Shore: return phrases.shores.at(nameOf(rules.storm.shores.at(face - 1)));
    case RollKind::Quarters: return either(face + die.modifier >= rules.quarters.staysOn);
    default: return std::to_string(face);
    }
}

std::string titleOf(const Rules& rules, const Phrases& phrases, const Die& die) {
    std::string title = phrases.rolls.at(nameOf(die.kind)).title;
    if (const Amount* amount = amountFor(rules, die.kind)) title += ", " + amount->text();
    if (const BattleTable* table = battleTableFor(rules, die.kind))
        title += " at " + ratioText(table->ratios.at(die.column));
    if ((die.kind == RollKind::Siege || die.kind == RollKind::Supply) && die.modifier != 0)
        title += fmt::format(", {:+}", die.modifier);
    if (die.kind == RollKind::Quarters)
        title += fmt::format(", {:+} toward {}", die.modifier, rules.quarters.staysOn.value);
    return title;
}

} // namespace

RollTable tableFor(const Rulebook& rules, const Phrases& phrases, const Die& die) {
    for (const battle::Ruleset& ruleset : battle::rulesets())
        if (ruleset.dice == die.kind) return ruleset.table(rules, die);
    Source source = contains(rules.authority.reading, die.kind) ? Source::Reading : Source::House;
    // The author prints only the north-south compass.
    if (contains(rules.authority.printed, die.kind))
        source = die.kind == RollKind::Wind && die.column != 0 ? Source::Reading : Source::Printed;
    return RollTable::of(titleOf(rules, phrases, die), source, die.sides,
                         [&](int face) { return meaningOf(rules, phrases, die, face); });
}

std::string_view sourceText(Source source) {
    if (source == Source::House) return "House rule";
    return source == Source::Printed ? "The author's rule" : "Our reading of the author";
}

std::string ratioText(double ratio) {
    for (int parts = 1; parts <= 5; ++parts)
        if (std::abs(ratio * parts - std::round(ratio * parts)) < 0.02)
            return fmt::format("{}:{}", std::lround(ratio * parts), parts);
    return fmt::format("{:g}:1", ratio);
}

std::string throwText(int sides) {
    if (!isDeck(sides)) return fmt::format("Throw a D{}", sides);
    return sides == PlayingCard::deck ? "Draw a card" : "Draw a card, with the jokers in";
}

std::string rollText(const Rulebook& rules, const Phrases& phrases, const Roll& roll) {
    if (roll.kind == RollKind::Free) return fmt::format("D{} shows {}", roll.sides, roll.face);
    const RollTable table = tableFor(rules.asOf(roll.rules), phrases, roll.die());
    if (isQuestion(roll.kind))
        return fmt::format("{}: {}", table.title, table.meaningOf(roll.face));
    const std::string shown = isDeck(roll.sides)
                                  ? faceText(roll.sides, roll.face)
                                  : fmt::format("D{} shows {}", roll.sides, roll.face);
    return fmt::format("{}: {}, {}{}", table.title, shown, table.meaningOf(roll.face),
                       table.source == Source::House ? " (house rule)" : "");
}

} // namespace periplus
