#include "core/game/story.h"

#include "core/base/algorithm.h"
#include "core/chronicle/biography.h"
#include "core/chronicle/words.h"

namespace periplus {
namespace {

DiarySources sourcesOf(const Game& game, Span seasons) {
    std::vector<Term> terms = game.ask(&Annals::terms, seasons);
    // A half-played turn may have reached a season that is not in the file yet.
    const Term& now = game.state().now();
    if (seasons.contains(now.id) && (terms.empty() || terms.back().id != now.id))
        terms.push_back(now);
    return {game.rules(),
            game.phrases(),
            game.seen(),
            std::move(terms),
            game.log(seasons, Weight::Minor),
            game.notes(),
            game.ledger({.seasons = seasons})};
}

/// Those who fought the most battles.
std::vector<LeaderId> chiefLeadersOf(const std::vector<LogEntry>& events) {
    constexpr int most = 12;
    std::map<LeaderId, int> battles;
    for (const LogEntry& entry : events)
        for (const LeaderId leader : {entry.event.leader, entry.event.otherLeader})
            if (leader && isBattle(entry.event.kind)) ++battles[leader];
    std::vector<LeaderId> leaders;
    for (const auto& [leader, count] : battles) leaders.push_back(leader);
    std::ranges::stable_sort(leaders, std::greater(), [&](LeaderId id) { return battles.at(id); });
    leaders.resize(std::min(most, countOf(leaders)));
    return leaders;
}

template <class Row>
Diary lifeOf(const Game& game, const Subject& subject) {
    const std::vector<Row> found = everIn<Row>(game, {.id = subject.id});
    if (found.empty()) refuse("There is no {} {} in this campaign.", Row::table, subject.id);
    return biographyOf(found.front(), {game.rules(), game.phrases(), game.seen(),
                                       game.ask(&Annals::mentions, subject), game.notes()});
}

} // namespace

Diary Game::diary(const DiaryOptions& options) const {
    return composeDiary(sourcesOf(*this, options.seasons), options);
}

Diary bookOf(const Game& game, const DiaryOptions& options) {
    if (!game.hasCampaign()) refuse("This file holds one battle, and no campaign to write of.");
    const DiarySources sources = sourcesOf(game, options.seasons);
    Diary book = composeDiary(sources, options);
    addReckoning(book, sources);
    const std::vector<LeaderId> leaders = chiefLeadersOf(sources.events);
    if (!leaders.empty()) book.blocks.push_back({Diary::Block::Chapter, "Who was who"});
    for (const LeaderId leader : leaders)
        if (!everIn<Leader>(game, {.id = leader.value}).empty())
            book.blocks.push_back(biographyOf(game, Subject::of(leader)).blocks.front());
    return book;
}

Diary biographyOf(const Game& game, const Subject& subject) {
    return subject.table == Ship::table ? lifeOf<Ship>(game, subject)
                                        : lifeOf<Leader>(game, subject);
}

Span seasonsOfYears(const Game& game, std::optional<int> from, std::optional<int> to) {
    if (!from && !to) return {};
    std::vector<Term> terms = game.ask(&Annals::terms, Span{});
    const std::string played = yearsText(terms.front().year, terms.back().year);
    std::erase_if(terms, [&](const Term& term) {
        return term.year < from.value_or(term.year) || term.year > to.value_or(term.year);
    });
    if (terms.empty())
        refuse("The campaign has none of those years. It covers {}, and years BC are negative.",
               played);
    return {terms.front().id.value, terms.back().id.value};
}

std::vector<LogEntry> eventsUpTo(const Game& game, const Moment& moment) {
    std::vector<LogEntry> events =
        game.ask(&Annals::log, Span{moment.term.id.value, moment.term.id.value}, Weight::Routine);
    std::erase_if(events, [&](const LogEntry& entry) { return entry.step > moment.step; });
    return events;
}

Moment endOf(const Game& game, SeasonId season) {
    // History starts after the seasons that were played on paper.
    season.value = std::max(season.value, game.state().status().pastSeasons + 1);
    // A season in which nothing has been done yet is as the one before left it.
    for (; season.value > 0; --season.value)
        if (const std::vector<Moment> moments = game.ask(&Annals::moments, season);
            !moments.empty())
            return moments.back();
    refuse("The campaign is damaged: it has no history.");
}

} // namespace periplus
