#include "app/cli/reports.h"

namespace periplus::cli {
namespace {

Report print(const Call& call) {
    const int seasons = call.number("--seasons", 1, 1'000'000, 4);
    const Game game = call.openGame();
    return logReport(game, game.log({game.state().now().id.value - seasons}));
}

} // namespace

Command logCommand() {
    return {"log",
            "Print every recent event, with its dice",
            {fileOption(),
             asOption(),
             {"--seasons", "N", "How many before this one: 4 by default, up to 1000000"}},
            print};
}

} // namespace periplus::cli
