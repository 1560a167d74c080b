#include "core/game/amendments.h"

#include "core/base/algorithm.h"
#include "core/campaign/sight.h"
#include "core/editor/rosters.h"
#include "core/formats/toml_writer.h"

namespace periplus {

std::vector<std::string> changeRules(Game& game, const Rulebook& rules) {
    constexpr int mostNamed = 6;
    std::vector<std::string> keys = changedKeys(game.rules(), rules);
    if (keys.empty()) return keys;
    std::erase_if(keys, [](const std::string& key) {
        return key.starts_with("authority.") || key.ends_with(".as_printed");
    });
    std::vector<std::string> words(keys.begin(), keys.begin() + std::min(mostNamed, countOf(keys)));
    for (std::string& key : words)
        std::ranges::replace_if(
            key, [](char c) { return c == '.' || c == '_'; }, ' ');
    if (countOf(keys) > mostNamed)
        words.push_back(fmt::format("{} more", countOf(keys) - mostNamed));

    game.amend({.label = "Change the rules",
                .work =
                    [&](const Turn& turn) {
                        turn.tell({.kind = CorrectionEvent::RulesChanged, .text = listed(words)});
                    },
                .rules = rules});
    return keys;
}

std::string rollOwnTable(Game& game, const std::string& name) {
    const auto tables = game.rules().tables;
    const auto table = std::ranges::find_if(tables, [&](const auto& each) {
        return sameWords(each.first, name) && !each.second.empty();
    });
    if (table == tables.end()) refuse(R"(The house rules have no table called "{}".)", name);
    std::string sentence;
    game.amend({"Roll on " + table->first, [&](const Turn& turn) {
                    sentence = fmt::format("{}: {}", capitalised(table->first),
                                           turn.dice.lookUp(RollKind::OwnTable, table->second));
                    if (std::string_view(".!?").find(sentence.back()) == std::string_view::npos)
                        sentence += '.';
                    turn.tell({.kind = CorrectionEvent::TableRolled, .text = sentence});
                }});
    return sentence;
}

int importRoster(Game& game, const Roster& roster) {
    int count = 0;
    game.amend({"Import " + nameOf(roster.kind), [&](const Turn& turn) {
                    count = enrol(turn, roster);
                    turn.tell({.kind = CorrectionEvent::Enrolled,
                               .text = enrolledText(roster.kind, count)});
                }});
    return count;
}

WorldDraft draftOf(const Game& game) {
    const Term& now = game.state().now();
    return {game.sharedWorld(), game.state(), {.year = {now.year}, .season = now.season}, true};
}

void applyDraft(Game& game, const WorldDraft& before, const WorldDraft& after) {
    constexpr int mostYears = 100;
    const Date today = game.state().now().date();
    if (game.state() != before.state)
        refuse("The campaign has moved on since the editor was opened.");
    if (after.about.date() < today)
        refuse("The date cannot be turned back. Undo, or branch from the history.");
    if (after.about.year - today.year > mostYears)
        refuse("The date can be turned on by at most {} years.", mostYears);
    game.amend({.label = "Edit the world",
                .work =
                    [&](const Turn& turn) {
                        turn.state = after.state;
                        noteSightings(turn.world, turn.state);
                        turn.tell({.kind = CorrectionEvent::WorldEdited});
                    },
                .map = after.world == before.world ? std::nullopt : std::optional(after.map()),
                .date = after.about.date()});
}

} // namespace periplus
