#include "app/cli/reports.h"
#include "core/campaign/decision.h"

namespace periplus::cli {
namespace {

constexpr int seasonsToBattle = 400;
constexpr int mostSeasons = 100'000;

Report advance(const Call& call) {
    const bool toBattle = call.has("--until");
    const Advance how{call.number("--seasons", 1, mostSeasons, toBattle ? seasonsToBattle : 1),
                      call.choice("--until", Until::SeasonsEnd), call.has("--settle")};
    Game game = call.openGame();
    const int played = game.advance(how);
    Report report = standing(game);
    report.text.insert(0, fmt::format("Played {}.\n", counted(played, "season", "seasons")));
    report.json["seasons"] = played;
    report.json["battle_waiting"] = hasReached(Until::Battle, game.rules(), game.state());
    return report;
}

} // namespace

Command advanceCommand() {
    return {"advance",
            "Let the computer decide for everyone",
            {fileOption(),
             {"--seasons", "N", "1 (the default) to 100000"},
             {"--until", "battle",
              "Or sea-battle, or land-battle. Stop when one is waiting; by default, within 400 "
              "seasons"},
             {"--settle", "",
              "Let the computer settle a battle that is half fought, or out on the table"}},
            advance};
}

} // namespace periplus::cli
