#include "app/cli/procedures.h"
#include "core/chronicle/roll_table.h"
#include "core/chronicle/tray.h"
#include "core/dice/seeded_dice.h"

namespace periplus::cli {
namespace {

using Procedure = Report (*)(const Call&, const Rules&, Dice&);

Report wind(const Call& call, const Rules& rules, Dice& dice) {
    const auto [from, sentence] = throwWind(rules, call.choice<WindAxis>("--axis"), dice);
    return {sentence, {{"from", nameOf(from)}}};
}

Report storm(const Call& call, const Rules& rules, Dice& dice) {
    const auto [toll, sentence] = throwStorms(rules, exposureOf(call), movesOf(call), dice);
    return {sentence, {{"lost", toll.ships}, {"army_lost", toll.units}}};
}

Report winter(const Call& call, const Rules& rules, Dice& dice) {
    const auto [toll, sentence] = throwWinter(rules, shipsOf(call), call.has("--with-army"), dice);
    return {sentence, {{"lost", toll.ships}}};
}

Report seaBattle(const Call& call, const Rules& rules, Dice& dice) {
    const auto [tally, sentence] = throwSeaBattle(rules, naviesOf(call), dice);
    return {sentence, {{"result", nameOf(tally.verdict)}, {"lost", tally.lost}}};
}

Report throwFor(Procedure procedure, const Call& call) {
    if (call.has("--dice") && call.has("--seed")) refuse("Give --seed or --dice, not both.");
    const Rulebook rules = rulesOf(call);
    const Phrases phrases = call.library.phrases();
    const OwnDice own = call.has("--dice") ? OwnDice::all(call.faces()) : OwnDice{};
    SeededDice seeded(call.seed());
    std::vector<Roll> rolls;
    TypedDice dice(own, seeded, rolls);
    try {
        Report report = procedure(call, rules, dice);
        dice.finish();
        std::string lines;
        report.json["dice"] = Json::array();
        for (const Roll& roll : rolls) {
            lines += rollText(rules, phrases, roll) + '\n';
            report.json["dice"].push_back(roll.face);
        }
        report.text = lines + report.text + '\n';
        return report;
    } catch (const DieNeeded& needed) {
        refuse("Too few dice: die {} is a D{}, for: {}.", needed.place + 1, needed.die.sides,
               tableFor(rules, phrases, needed.die).title);
    }
}

Command rolling(Command command, Procedure procedure) {
    command.options.push_back({"--seed", "N", "For the dice; by default, a fresh one"});
    command.options.push_back({"--dice", "1,2,…", "Your own faces, as the rules ask for them"});
    command.run = [procedure](const Call& call) { return throwFor(procedure, call); };
    return command;
}

} // namespace

Command rollCommand() {
    return {.name = "roll",
            .help = "Roll a procedure, with no campaign",
            .subcommands = {rolling(windProcedure(), wind), rolling(stormProcedure(), storm),
                            rolling(winterProcedure(), winter),
                            rolling(seaBattleProcedure(), seaBattle)}};
}

} // namespace periplus::cli
