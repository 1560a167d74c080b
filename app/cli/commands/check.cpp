#include "app/cli/command.h"

namespace periplus::cli {
namespace {

Report check(const Call& call) {
    const Game game = call.openGame();
    game.check();
    const int seasons = game.state().now().id.value;
    return {fmt::format("The file, its history and its ledger are sound, over {}.\n",
                        counted(seasons, "season", "seasons")),
            {{"ok", true}, {"seasons", seasons}}};
}

} // namespace

Command checkCommand() {
    return {"check", "Verify the file, its history and its ledger", {fileOption()}, check};
}

} // namespace periplus::cli
