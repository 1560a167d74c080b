#include "app/cli/command.h"
#include "app/cli/reports.h"
#include "core/game/story.h"

namespace periplus::cli {
namespace {

Report list(const Game& game) {
    Report report{"", {{"branches", Json::array()}}};
    for (const Branch& branch : game.ask(&Annals::branches)) {
        report.text += fmt::format("{} {}, to {} (step {})\n", branch.current ? '*' : ' ',
                                   branch.id != 0 ? branch.name : "(undone)",
                                   dateText(branch.tip.term.date()), branch.tip.step);
        report.json["branches"].push_back({{"name", branch.id != 0 ? Json(branch.name) : Json()},
                                           {"current", branch.current},
                                           {"step", branch.tip.step},
                                           {"year", branch.tip.term.year},
                                           {"season", nameOf(branch.tip.term.season)}});
    }
    return report;
}

int stepOf(const Call& call, const Game& game) {
    if (call.has("--step") && call.has("--from")) refuse("Give --step or --from, not both.");
    if (call.has("--step")) return call.number("--step", 1, std::numeric_limits<int>::max());
    if (!call.has("--from")) return endOf(game, game.state().now().id).step;
    const int first = call.seasonsOf(game).first;
    return first > 1 ? endOf(game, {first - 1}).step
                     : game.ask(&Annals::moments, SeasonId{1}).at(0).step;
}

int branchNamed(const Game& game, const std::string& name) {
    std::vector<std::string> names;
    for (const Branch& branch : game.ask(&Annals::branches)) {
        if (branch.id != 0 && sameWords(branch.name, name)) return branch.id;
        if (branch.id != 0) names.push_back(branch.name);
    }
    refuse(R"(There is no branch called "{}". Did you mean "{}"?)", name, nearestWord(name, names));
}

Report run(const Call& call) {
    if (call.has("--new") && call.has("--switch")) refuse("Give --new or --switch, not both.");
    if (!call.has("--new") && (call.has("--step") || call.has("--from")))
        refuse("Give the new branch a name, with --new.");
    Game game = call.openGame();
    if (call.has("--new")) game.branchFrom(stepOf(call, game), call.text("--new"));
    if (call.has("--switch")) game.switchTo(branchNamed(game, call.text("--switch")));
    return list(game);
}

} // namespace

Command branchCommand() {
    return {"branch",
            "List the branches of history, begin one, or switch to one",
            {fileOption(),
             {"--new", "NAME", "Begin a branch, at the present unless you say otherwise"},
             {"--from", "YEAR", "As that year opens. Years BC are negative"},
             {"--step", "N", "After that step, which may be the end of an undone path"},
             {"--switch", "NAME", "Move to the end of that branch"}},
            run};
}

} // namespace periplus::cli
