#include "app/cli/reports.h"
#include "core/chronicle/words.h"
#include "core/formats/action_text.h"

#include <fmt/format.h>

namespace periplus::cli {
namespace {

constexpr std::string_view rollVerb = "roll";

Report listActions(const Call& call) {
    const Game game = call.openGame();
    Report report = standing(game);
    const auto add = [&](const std::string& action, const std::string& words) {
        report.text += fmt::format("  {:<34} {}\n", action, words);
        report.json["actions"].push_back(action);
        report.json["descriptions"].push_back(words);
    };
    if (game.dieRequest()) {
        add(std::string(rollVerb), "Give the faces with --dice, or let Periplus roll the rest");
        return report;
    }
    for (const Action& action : legalActions(game.world(), game.state()))
        add(writeAction(action), describe(game.world(), game.state(), action));
    return report;
}

std::vector<LogEntry> answer(Game& game, const Call& call) {
    const bool typed = call.has("--dice");
    if (call.text("action") == rollVerb)
        return typed ? game.throwDice(call.faces()) : game.rollTheRest();
    const Action action = readAction(call.text("action"), game.world().map, game.state());
    return typed ? game.act(action, call.faces()) : game.act(action);
}

Report act(const Call& call) {
    Game game = call.openGame();
    const std::vector<LogEntry> events = answer(game, call);
    return news(game, events);
}

} // namespace

Command actionsCommand() {
    return {"actions", "Show the pending decision and its answers", {fileOption()}, listActions};
}

Command actCommand() {
    return {.name = "act",
            .help = "Answer the pending decision, or correct something",
            .options = {fileOption(),
                        {"action", "ACTION", "As `actions` lists them", Option::Words},
                        {"--dice", "1,2,…", "Your own faces. Play waits if it needs more"}},
            .run = act,
            .footer =
                fmt::format("Actions:\n  {}\n  {}", fmt::join(actionForms(), "\n  "), rollVerb)};
}

} // namespace periplus::cli
