#include "app/cli/reports.h"
#include "app/common/graphics.h"
#include "core/base/limits.h"
#include "core/campaign/handoff.h"
#include "core/formats/encounter_files.h"
#include "core/game/table_play.h"
#include "ui/press/battle_sheet.h"
#include "ui/press/vassal.h"

namespace periplus::cli {

BOOST_DEFINE_ENUM_CLASS(Format, Json, Pdf, Vmod)

namespace {

Encounter waiting(const Game& game) {
    if (game.dieRequest()) refuse("A die is waiting to be thrown. Throw it, or undo.");
    if (const std::optional<Encounter> encounter = waitingEncounter(game.world(), game.state()))
        return *encounter;
    refuse("No battle is waiting. `advance --until battle` plays on to the next.");
}

std::string bytesOf(const Call& call, const Game& game, const TableGame& table) {
    const Format format = call.format(Format::Json);
    const ui::Paper paper = call.choice("--paper", ui::usualPaper());
    if (format == Format::Json && call.has("--models"))
        refuse("--models is for a pdf or a vmod. A json file lists every unit.");
    if (format == Format::Json) return writeEncounter(scaleOf(game, table).full());
    const Graphics graphics;
    const Layout layout = layOut(game, table);
    return format == Format::Pdf ? battleSheetAsPdf(layout, paper) : ui::vassalModuleOf(layout);
}

Report exportEncounter(const Call& call) {
    Game game = call.openGame();
    const Encounter encounter = waiting(game);
    TableGame table = tableGameOf(game);
    table.rules =
        battle::rulesetFor(encounter, call.has("--rules") ? call.text("--rules") : table.rules)
            .name;
    const int models = call.number("--models", 2, limits::ships, table.models);
    if (std::exchange(table.models, models) != models && table.hasLosses())
        refuse("The result form has losses on it already, so the number of models cannot change.");
    writeFile(pathFrom(call.text("-o")), bytesOf(call, game, table));
    game.keepTableGame(table);
    return {fmt::format("Wrote the {} to {}.\n", encounter.name, call.text("-o")),
            {{"id", encounter.id}, {"name", encounter.name}, {"rules", table.rules}}};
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
                  {"-o,--output", "PATH", "The file to write", Option::Required},
                  {"--rules", "RULES",
                   "At sea, ram-or-die (the default), classis or galley; on land, scruby"},
                  {"--format", "FORMAT",
                   "json, pdf or vmod. By default, as the output's name ends, or json"},
                  {"--models", "N", "That you own, for both sides together"},
                  {"--paper", "PAPER", "a4 or letter"}},
                 exportEncounter},
                {"apply",
                 "Settle the waiting battle",
                 {fileOption(), {"result", "RESULT", "A result, as JSON", Option::Required}},
                 applyResult}}};
}

} // namespace periplus::cli
