#include "core/battle/galley/rules.h"

#include "core/base/algorithm.h"
#include "core/battle/galley/rolls.h"

namespace periplus::battle::galley {
namespace {

struct Caption {
    std::string_view title;
    std::string_view yes;
    std::string_view no;
    Source source = Source::Printed;
};

/// In the order of `Throw`.
constexpr std::array<Caption, Sinking + 1> captions{
    {{"An attacking captain's initiative"},
     {"A defending captain's initiative"},
     {"Rounds of free burst"},
     {"The rowers' morale"},
     {"Rounds to recover"},
     {"Rounds of rest to end a burst", "", "", Source::House},
     {"A shot", "a hit", "a miss"},
     {"A blow", "a hit", "a miss", Source::Reading},
     {"Damage"},
     {"Men struck"},
     {"A ram", "a hit", "it glances off"},
     {"The ram's damage"},
     {"Grappling", "the hooks hold", "they fall short"},
     {"Cutting free", "it is free", "it is still held", Source::House},
     {"Morale in a melee", "", "", Source::Reading},
     {"Rounds until it sinks"}}};

std::optional<bool> succeeds(const Rules& rules, const Die& die, int face) {
    SetDie shown(face);
    switch (die.column) {
    case Shot:
    case Blow: return rollHit(rules, Shot, die.modifier, shown);
    case Ram: return rollRamHit(rules, -die.modifier, shown);
    case Grapple: return rules.closing.grapples.includes(face);
    case Cut: return rules.closing.cutsFree.includes(face);
    default: return std::nullopt;
    }
}

void validate(const std::vector<Gang>& gangs, std::string_view key) {
    const auto isLarger = [](const Gang& a, const Gang& b) { return a.men > b.men; };
    if (gangs.empty() || !std::ranges::is_sorted(gangs, isLarger))
        refuse("galley.shooting.{} needs at least one entry, with the most men first", key);
}

} // namespace

void validate(const Rules& rules) {
    validate(rules.shooting.reloading, "reloading");
    validate(rules.shooting.dousing, "dousing");
    if (countOf(rules.rowing.charismaModifiers) != mostCharisma - leastCharisma + 1)
        refuse("galley.rowing.charisma_modifiers needs one entry for each score from {} to {}",
               leastCharisma, mostCharisma);
    if (rules.rowing.eachTest >= 0)
        refuse("galley.rowing.each_test must be below 0, or a burst might never end");
}

int throwerOf(const Rules&, const Die& die, int side) {
    return die.column <= SecondInitiative ? die.column : side;
}

RollTable tableOf(const Rules& rules, const Die& die) {
    const Caption& caption = captions.at(die.column);
    std::string title(caption.title);
    const bool isMorale = die.column == RowersMorale || die.column == MeleeMorale;
    if (isMorale)
        title += fmt::format(", {} {:+} to beat {}", rules.morale.text(), die.modifier,
                             rules.failsOn.value);
    else if (die.modifier != 0)
        title += fmt::format(", {:+} for armour and all else", die.modifier);
    return RollTable::of(title, rules.asPrinted ? caption.source : Source::House, die.sides,
                         [&](int face) -> std::string {
                             if (const std::optional<bool> success = succeeds(rules, die, face))
                                 return std::string(*success ? caption.yes : caption.no);
                             return die.column <= SecondInitiative ? "the highest acts first"
                                                                   : "added to the total";
                         });
}

} // namespace periplus::battle::galley
