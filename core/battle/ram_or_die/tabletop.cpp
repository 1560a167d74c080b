#include "core/battle/ram_or_die/rules.h"

namespace periplus::battle::ram_or_die {
namespace {

using fmt::format;

std::vector<Passage> referenceOf(const Rules& rules) {
    return {
        {"The turn", "The side with fewer expert crews goes first, or else the attacker. It moves "
                     "all its ships, then settles its rams, and then its boardings. The other side "
                     "does the same. Every ship counts as a trireme."},
        {"Rowing",
         format("A ship has {0} inches to spend, and need not move. An inch ahead costs {1}, and "
                "an inch astern {2}. A turn of up to a right angle costs {3}; on hexes, that buys "
                "one hexside. Ships and the shore are in the way.",
                rules.points.value, rules.ahead.value, rules.astern.value, rules.turn.value)},
        {"Ramming",
         format("A ram needs a straight run of {} inches, bow first. Only the rammer throws. A "
                "ship that is sunk leaves the table, and the rammer takes its place. A rammer that "
                "misses must board.",
                rules.run.value),
         {{"Sinks it on", "Side", "Bow or stern"},
          {"Expert crew", facesText(rules.expert.side), facesText(rules.expert.bowOrStern)},
          {"Ordinary crew", facesText(rules.ordinary.side), facesText(rules.ordinary.bowOrStern)}}},
        {"Boarding", format("A ship may board an enemy that it touches. Each throws a D{}, and the "
                            "lower is captured, whichever began it. Experts win a tie against an "
                            "ordinary crew; equals throw again (house rule). A ship attacks once "
                            "in a turn, and may be attacked any number of times.",
                            rules.boardingDie.value)},
        {"Prizes",
         "A captured ship lies where it is, and does nothing. It may be rammed, to clear a channel "
         "(house rule). The winner keeps its prizes, and gets its own ships back."},
        {"The end (house rule)",
         format("A side loses when it has no ship in action, or breaks off. After {} turns with no "
                "loss, the side that has lost the smaller share wins.",
                rules.stalemateTurns.value)}};
}

std::vector<Procedure> proceduresOf(const Rules& rules) {
    const Question own = Question::choice("Attacker's crew", Crew::Ordinary);
    const Question enemy = Question::choice("Target's crew", Crew::Ordinary);
    const auto board = [rules](Answers given, Dice& dice) -> std::string {
        return rollBoarding(rules, Crew(given[0]), Crew(given[1]), dice)
                   ? "The target is captured"
                   : "The attacker is captured";
    };
    return {{"Ram",
             {own, enemy, Question::choice("Strikes its", Aspect::Side)},
             [rules, board](Answers given, Dice& dice) {
                 return rollRam(rules, Crew(given[0]), Aspect(given[2]), dice) ? "The target sinks"
                                                                               : board(given, dice);
             }},
            {"Board", {own, enemy}, board}};
}

} // namespace

Tabletop tabletopOf(const Rules& rules) {
    return {"by Matt Fritz",
            1,
            referenceOf(rules),
            proceduresOf(rules),
            {"Take a ram on the side before any other.",
             "Keep a friend on each flank, and do not end a move where an enemy can ram your side.",
             "Board only with the better crew, or when a ram has missed."}};
}

} // namespace periplus::battle::ram_or_die
