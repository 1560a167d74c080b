#include "core/battle/ram_or_die/rules.h"

#include "core/base/refusal.h"
#include "core/dice/every_outcome.h"

namespace periplus::battle::ram_or_die {
namespace {

enum Throw { ExpertSide, ExpertEnd, OrdinarySide, OrdinaryEnd, Boarder, Defender };

const Chance& chanceOf(const Rules& rules, int ram) {
    const Ramming& table = ram <= ExpertEnd ? rules.expert : rules.ordinary;
    return ram == ExpertSide || ram == OrdinarySide ? table.side : table.bowOrStern;
}

} // namespace

bool rollRam(const Rules& rules, Crew rammer, Aspect aspect, Dice& dice) {
    const int ram =
        (rammer == Crew::Expert ? ExpertSide : OrdinarySide) + (aspect == Aspect::Side ? 0 : 1);
    return dice.check(RollKind::RamOrDie, chanceOf(rules, ram), ram);
}

bool rollBoarding(const Rules& rules, Crew boarder, Crew defender, Dice& dice) {
    const Die first{RollKind::RamOrDie, rules.boardingDie, Boarder};
    const Die second{RollKind::RamOrDie, rules.boardingDie, Defender};
    if (boarder == defender) return dice.contest(first, second);
    const int ours = dice.face(first);
    const int theirs = dice.face(second);
    return ours == theirs ? boarder == Crew::Expert : ours > theirs;
}

Prospect oddsOf(const Rules& rules, Crew attacker, Crew target, std::optional<Aspect> aspect) {
    Prospect odds;
    forEachOutcome(
        [&](Dice& dice) {
            if (aspect && rollRam(rules, attacker, *aspect, dice)) return &Prospect::sinks;
            return rollBoarding(rules, attacker, target, dice) ? &Prospect::captures
                                                               : &Prospect::isCaptured;
        },
        [&](double Prospect::*outcome, double chance) { odds.*outcome += chance; });
    return odds;
}

Prospect oddsOf(const Rules& rules, const Duel& duel) {
    return oddsOf(rules, lookUp<Crew>("Under Ram or Die, the attacker", duel.attacker),
                  lookUp<Crew>("Under Ram or Die, the target", duel.target),
                  duel.kind == OrderKind::Ram ? std::optional(duel.aspect) : std::nullopt);
}

int throwerOf(const Rules&, const Die& die, int side) {
    return die.column == Defender ? 1 - side : side;
}

RollTable tableOf(const Rules& rules, const Die& die) {
    const Source source = rules.asPrinted ? Source::Printed : Source::House;
    if (die.column >= Boarder)
        return RollTable::of(die.column == Boarder ? "The boarder's die" : "The defender's die",
                             source, die.sides,
                             [](int) { return "the higher wins; an expert wins a tie"; });
    const bool side = die.column == ExpertSide || die.column == OrdinarySide;
    return RollTable::of(
        fmt::format("An {} crew's ram, on the {}", die.column <= ExpertEnd ? "expert" : "ordinary",
                    side ? "side" : "bow or stern"),
        source, die.sides, [&](int face) {
            return chanceOf(rules, die.column).includes(face) ? "it sinks" : "a miss";
        });
}

} // namespace periplus::battle::ram_or_die
