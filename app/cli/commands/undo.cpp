#include "app/cli/reports.h"

namespace periplus::cli {
namespace {

Command historyCommand(const std::string& name, std::string help, int (Game::*move)(int)) {
    const auto run = [name, move](const Call& call) {
        constexpr int all = std::numeric_limits<int>::max();
        if (call.has("--all") && call.has("--steps")) refuse("Give --steps or --all, not both.");
        const int wanted = call.number("--steps", 1, all, call.has("--all") ? all : 1);
        Game game = call.openGame();
        const int moved = (game.*move)(wanted);
        if (moved == 0 && !call.has("--all")) refuse("There is nothing to {}.", name);
        Report report = standing(game);
        report.text.insert(
            0, fmt::format("{}: {}.\n", capitalised(name), counted(moved, "step", "steps")));
        report.json["steps"] = moved;
        return report;
    };
    return {name,
            std::move(help),
            {fileOption(),
             {"--steps", "N", "1 by default. It stops at the end of history"},
             {"--all", "", "As far as history goes"}},
            run};
}

} // namespace

Command undoCommand() {
    return historyCommand("undo", "Take back a decision, or a season that the computer played",
                          &Game::undo);
}

Command redoCommand() {
    return historyCommand("redo", "Put back what was undone", &Game::redo);
}

} // namespace periplus::cli
