#include "app/cli/command.h"
#include "core/editor/rosters.h"
#include "core/game/amendments.h"
#include "ui/press/decoding.h"

namespace periplus::cli {
namespace {

Report takeRoster(const Call& call) {
    Game game = call.openGame();
    const Roster roster =
        readRoster(ui::decoded(readFile(pathFrom(call.text("roster"))),
                               call.has("--encoding") ? call.text("--encoding") : ""));
    const int count = importRoster(game, roster);
    Json json{{"ships", 0}};
    json[nameOf(roster.kind)] = count;
    return {fmt::format("Added {}.\n", enrolledText(roster.kind, count)), json};
}

} // namespace

Command importCommand() {
    return {"import",
            "Add ships, leaders or armies from a spreadsheet: all, or none",
            {fileOption(),
             {"roster", "ROSTER.csv", "With a row of column names", Option::Required},
             {"--encoding", "E", "Such as windows-1252, if it is neither UTF-8 nor UTF-16"}},
            takeRoster,
            {},
            "Ships: kingdom, fleet, class, and ship or count; crew, hull and port if you "
            "like.\nLeaders: kingdom and leader; office, score, land, age and fleet.\nArmies: "
            "kingdom, army and units; at and leader."};
}

} // namespace periplus::cli
