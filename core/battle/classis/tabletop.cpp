#include "core/base/algorithm.h"
#include "core/battle/classis/rules.h"
#include "core/battle/setting.h"

namespace periplus::battle::classis {
namespace {

using fmt::format;

std::vector<Passage> referenceOf(const Rules& rules) {
    const auto row = [](const std::string& name, const ShipRules& ship) {
        return std::vector<std::string>{name, std::to_string(ship.cf), std::to_string(ship.move),
                                        ship.shoots ? "yes" : "no"};
    };
    return {
        {"Ships",
         format("CF is the combat factor. An admiral adds {} to his flagship's.",
                rules.admiral.value),
         {{"Ship", "CF", "Hexes", "Shoots"},
          row("Bireme, river craft", rules.bireme),
          row("Trireme", rules.trireme),
          row("Corvus", rules.corvus),
          row("Quadrireme and up", rules.quinquereme)}},
        {"The turn", "Dice for the first bound. In its bound a side moves, shoots, rams and "
                     "boards, in that order."},
        {"Rowing", format("Throw a D{} of points for every {} ships, or part. A ship runs its "
                          "whole move straight on, unless you pay {} for each hex less, or {} for "
                          "one turn of a hexside halfway. Land and friends stop it for nothing.",
                          rules.die.value, rules.shipsPerDie.value, rules.slowing.value,
                          rules.turning.value)},
        {rules.useGreekFire ? "Greek fire" : "Bolts",
         format("A shot reaches {} dead ahead, and starts a fire on {}. The crew puts it out on "
                "{}, or the ship is burnt, and drifts in the way.",
                counted(rules.weapon().range, "hex", "hexes"), facesText(rules.weapon().ignites),
                facesText(rules.quenched))},
        {"Ramming",
         format("Each adds a D{} to its CF. The rammer adds {} unless it strikes the bow, and {} "
                "for each other rammer. A lower target sinks, and bow to bow so does a lower "
                "rammer. The winner takes the loser's hex. Otherwise they board.",
                rules.die.value, rules.flank.value, rules.support.value)},
        {"Boarding", format("In every bound, each adds a D{} to its CF, and {} for each extra "
                            "ship. A total {} times the other's or more captures it. A faster ship "
                            "may recoil from one boarder, for {}.",
                            rules.die.value, rules.support.value, rules.captureRatio.value,
                            counted(rules.recoiling, "point", "points"))},
        {"The end", format("A fleet breaks when it has lost its admiral or 1 in {} of its CF, if "
                           "it has lost more CF than the enemy. After {} turns with no loss, the "
                           "side that has lost the smaller share wins (house rule).",
                           rules.breaksAtOneIn.value, rules.stalemateTurns.value)}};
}

std::vector<Procedure> proceduresOf(const Rules& rules) {
    const auto factor = [&](const char* name) {
        return Question::number(name, rules.trireme.cf, 1, 40);
    };
    const auto extras = [](const char* name) {
        return Question::number(name, 0, 0, directions - 1);
    };
    return {
        {"Ram",
         {factor("Rammer's CF"), factor("Target's CF"),
          Question::choice("Strikes its", Aspect::Side), extras("Other rammers")},
         [rules](Answers given, Dice& dice) {
             constexpr std::array news{"The target sinks", "The rammer sinks", "They board"};
             return news[static_cast<int>(
                 rollRam(rules, rammingFactor(rules, given[0], Aspect(given[2]), given[3]),
                         given[1], Aspect(given[2]), dice))];
         }},
        {"Board",
         {factor("Attacker's CF"), factor("Defender's CF"), extras("Attacker's extra ships"),
          extras("Defender's extra ships")},
         [rules](Answers given, Dice& dice) {
             constexpr std::array news{"The defender is captured", "The attacker is captured",
                                       "They fight on"};
             return news[static_cast<int>(rollBoarding(rules, given[0] + given[2] * rules.support,
                                                       given[1] + given[3] * rules.support, dice))];
         }},
        {"Shoot",
         {},
         [rules](Answers, Dice& dice) {
             return std::array{"A miss", "The fire is put out",
                               "The ship is burnt"}[static_cast<int>(rollShot(rules, dice))];
         }},
        {"Initiative points",
         {Question::number("Ships", 12, 1, mostUnits)},
         [rules](Answers given, Dice& dice) {
             return counted(rollInitiative(rules, given[0], dice), "point", "points");
         },
         [rules](Answers given) {
             return format("{:.1f} points on average.",
                           Amount{divideRoundingUp(given[0], rules.shipsPerDie), rules.die}.mean());
         }},
        {"First bound", {}, [rules](Answers, Dice& dice) {
             return rollFirstSide(rules, dice) == 0 ? "The attacker goes first"
                                                    : "The defender goes first";
         }}};
}

} // namespace

Tabletop tabletopOf(const Rules& rules) {
    return {"by Daniele Varelli, in Kepa Lyman's hex form",
            0,
            referenceOf(rules),
            proceduresOf(rules),
            {"Spend points first on a turn that gives a ram on the side, and next on keeping out "
             "of one.",
             "Send two ships at one where you can.",
             "Ram bow to bow only with the higher CF, and keep the flagship out of it."}};
}

} // namespace periplus::battle::classis
