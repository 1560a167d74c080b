#include "app/cli/command.h"
#include "app/common/graphics.h"
#include "ui/press/photographs.h"

namespace periplus::cli {
namespace {

Report write(const Call& call) {
    Game game = call.openGame();
    const Campaign& state = game.state();
    Subject subject;
    std::string name;
    const auto consider = [&]<class Row>(const Table<Row>& table) {
        const std::string option = fmt::format("--{}", Row::table);
        if (!call.has(option)) return;
        if (subject.id != 0) refuse("A note can be about only one thing.");
        const Row& row = table[lookUp(table, call.text(option))];
        subject = Subject::of(row.id);
        name = row.name;
    };
    consider(state.fleets);
    consider(state.ships);
    consider(state.leaders);
    std::vector<Photograph> photographs;
    if (call.has("--photograph")) {
        const Graphics graphics;
        photographs.push_back(ui::importPhotograph(pathFrom(call.text("--photograph"))));
    }
    game.putNote({.subject = subject, .subjectName = name, .text = call.text("text")}, photographs);
    return {fmt::format("Noted in {}.\n", dateText(state.now().date())),
            {{"year", state.now().year}, {"season", nameOf(state.now().season)}}};
}

} // namespace

Command noteCommand() {
    return {"note",
            "Write in the diary, about this season or one thing in it",
            {fileOption(),
             {"text", "TEXT", "Markdown. Put -- before a text that starts with a dash",
              Option::Required},
             {"--photograph", "PATH", "A picture to go with it"},
             {"--fleet", "FLEET", "A name or an id"},
             {"--ship", "SHIP", "A name or an id"},
             {"--leader", "LEADER", "A name or an id"}},
            write};
}

} // namespace periplus::cli
