// What a Game reads back from its store.

#include "core/campaign/sight.h"
#include "core/campaign/verify.h"
#include "core/formats/geojson.h"
#include "core/game/game.h"

namespace periplus {

std::vector<LogEntry> Game::log(Span seasons, Weight least) const {
    std::vector<LogEntry> entries = ask(&Annals::log, seasons, least);
    if (!now_.halfPlayed) return entries;
    for (const LogEntry& entry : now_.halfPlayed->events())
        if (entry.weight >= least && lens_.shows(entry) && seasons.contains(entry.term.id))
            entries.push_back(entry);
    return entries;
}

std::vector<LedgerRow> Game::ledger(const LedgerFilter& filter) const {
    LedgerFilter needed = filter;
    needed.seasons = booksNeededFor(filter);
    Books books = ask(&Annals::books, needed);
    // Only the file can tell entries apart by more than their kingdom.
    const bool toPresent = books.terms.empty() || books.terms.back().id == now_.state.now().id;
    if (!now_.halfPlayed || !toPresent || !filter.hasStrengths() || filter.shipClass)
        return drawUpLedger(books, now_.state, filter);
    const Books more = lens_.filter(now_.halfPlayed->books);
    std::ranges::copy(more.terms, std::back_inserter(books.terms));
    std::ranges::copy(more.strengths, std::back_inserter(books.strengths));
    std::ranges::copy(more.movements, std::back_inserter(books.movements));
    return drawUpLedger(books, state(), filter);
}

const World& Game::worldOf(const Campaign& past) const {
    const int revision = past.status().mapRevision;
    if (revision == now_.state.status().mapRevision) return world();
    if (!pastWorlds_.contains(revision))
        store_->read([&] {
            pastWorlds_[revision] = {readMap({"its earlier map", store_->revision(revision)}),
                                     world().rules, world().names};
        });
    return pastWorlds_.at(revision);
}

Game::Past Game::recall(int step) const {
    return within("The campaign is damaged", [&] {
        Past past{ask(&Annals::stateAfter, step)};
        if (past.state.hasCampaign()) verify(worldOf(past.state), past.state);
        past.fight = restoreBattle(past.state, rules().asOf(past.state.status().rulesRevision));
        if (lens_.isFogged())
            static_cast<Campaign&>(past.state) = asSeenBy(world(), past.state, lens_.viewers());
        return past;
    });
}

void Game::check() const {
    store_->read([&] { store_->audit(); });
    for (const Arm arm : {Arm::Ships, Arm::Units})
        for (const LedgerRow& row : ledger({arm}))
            if (!row.balances())
                refuse("The ledger does not balance for {} in {}.",
                       now_.state.kingdoms[row.kingdom].name, dateText(row.term.date()));
}

} // namespace periplus
