#include "app/cli/reports.h"

#include "core/chronicle/roll_table.h"
#include "core/chronicle/words.h"

namespace periplus::cli {
namespace {

std::string questionText(const Game& game, const DieRequest& request) {
    const RollTable answers = tableFor(game.rules(), game.phrases(), request.die);
    std::string text =
        fmt::format("{}, {}. Answer as for a die:", answers.title, request.subjectName);
    for (const RollTable::Row& answer : answers.rows)
        text += fmt::format("\n  {}  {}", answer.first, answer.meaning);
    return text;
}

} // namespace

Report standing(const Game& game) {
    const Campaign& state = game.state();
    Json json{{"year", state.now().year},
              {"season", nameOf(state.now().season)},
              {"phase", nameOf(state.status().phase)}};
    std::string prompt;
    if (const DieRequest* request = game.dieRequest()) {

        prompt =
            fmt::format("{}{}: {}.", throwText(request->die.sides),
                        request->subjectName.empty() ? "" : " for " + the(request->subjectName),
                        tableFor(game.rules(), game.phrases(), request->die).title);
        if (isQuestion(request->die.kind)) prompt = questionText(game, *request);
        json["decision"] = "die";
        json["die"] = {{"kind", nameOf(request->die.kind)}, {"sides", request->die.sides}};
    } else if (game.fight()) {
        prompt = promptFor(*game.fight());
        json["decision"] = "hexes";
    } else {
        const Decision decision = pendingDecision(game.world(), state);
        prompt = promptFor(game.world(), state);
        json["decision"] =
            nameOf(isPlayers(state, decision) || decision.kind == DecisionKind::Battle
                       ? decision.kind
                       : DecisionKind::Proceed);
    }
    json["prompt"] = prompt;
    return {fmt::format("{}. {}\n",
                        game.hasCampaign() ? dateText(state.now().date()) : state.status().title,
                        prompt),
            json};
}

Report news(const Game& game, const std::vector<LogEntry>& events) {
    const Report log = logReport(game, events);
    Report report = standing(game);
    report.json.update(log.json);
    report.text.insert(0, log.text);
    return report;
}

Report logReport(const Game& game, const std::vector<LogEntry>& events) {
    std::string text;
    Json list = Json::array();
    SeasonId season;
    for (const LogEntry& entry : events) {
        if (std::exchange(season, entry.term.id) != entry.term.id)
            text += dateText(entry.term.date()) + '\n';
        text += fmt::format("  {}\n", entry.sentence);
        for (const Roll& roll : entry.event.rolls)
            text += fmt::format("      {}\n", rollText(game.rules(), game.phrases(), roll));
        Json json{{"year", entry.term.year},
                  {"season", nameOf(entry.term.season)},
                  {"kind", nameOf(entry.event.kind)}};
        json.update(toJson(entry.event, Fields::NotDefault));
        json["text"] = entry.sentence;
        json["rolls"] = toJson(entry.event.rolls);
        list.push_back(std::move(json));
    }
    return {text, {{"events", std::move(list)}}};
}

} // namespace periplus::cli
