#include "app/cli/reports.h"
#include "core/campaign/decision.h"

namespace periplus::cli {
namespace {

constexpr int mostSeasons = 100'000;

Report advance(const Call& call) {
    const int wanted = call.number("--seasons", 1, mostSeasons, 1);
    Game game = call.openGame();
    const int played = game.advance(wanted);
    Report report = standing(game);
    report.text.insert(0, fmt::format("Played {}.\n", counted(played, "season", "seasons")));
    report.json["seasons"] = played;
    report.json["battle_waiting"] =
        pendingDecision(game.world(), game.state()).kind == DecisionKind::Battle;
    return report;
}

} // namespace

Command advanceCommand() {
    return {"advance",
            "Let the computer decide for everyone",
            {fileOption(), {"--seasons", "N", "1 (the default) to 100000"}},
            advance};
}

} // namespace periplus::cli
