#include "app/cli/reports.h"
#include "core/campaign/handoff.h"
#include "core/formats/encounter_files.h"

namespace periplus::cli {
namespace {

Encounter waiting(const Game& game) {
    if (game.dieRequest()) refuse("A die is waiting to be thrown. Throw it, or undo.");
    if (const std::optional<Encounter> encounter = waitingEncounter(game.world(), game.state()))
        return *encounter;
    refuse("No battle is waiting. `advance --until battle` plays on to the next.");
}

Report exportEncounter(const Call& call) {
    if (call.has("--format") && !sameWords(call.text("--format"), "json"))
        refuse(R"(--format must be json, not "{}".)", call.text("--format"));
    Encounter encounter = waiting(call.openGame());
    encounter.rules =
        battle::rulesetFor(encounter, call.has("--rules") ? call.text("--rules") : "").name;
    writeFile(pathFrom(call.text("-o")), writeEncounter(encounter));
    return {fmt::format("Wrote the {} to {}.\n", encounter.name, call.text("-o")),
            {{"id", encounter.id}, {"name", encounter.name}, {"rules", encounter.rules}}};
}

Report applyResult(const Call& call) {
    const BattleResult result = readResult(readFile(pathFrom(call.text("result"))));
    Game game = call.openGame();
    const std::vector<LogEntry> events = game.act(resolutionOf(waiting(game), result));
    return news(game, events);
}

} // namespace

Command encounterCommand() {
    return {.name = "encounter",
            .help = "Take the waiting battle away, and bring its result back",
            .subcommands = {
                {"export",
                 "Write the waiting battle to a file",
                 {fileOption(),
                  {"-o,--output", "PATH", "The encounter to write", Option::Required},
                  {"--rules", "RULES",
                   "At sea, ram-or-die (the default), classis or galley; on land, scruby"},
                  {"--format", "FORMAT", "json"}},
                 exportEncounter},
                {"apply",
                 "Settle the waiting battle",
                 {fileOption(), {"result", "RESULT", "A result, as JSON", Option::Required}},
                 applyResult}}};
}

} // namespace periplus::cli
