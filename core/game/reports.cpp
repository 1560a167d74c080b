// What a Game reads back from its store.

#include "core/game/game.h"

namespace periplus {

std::vector<LogEntry> Game::log(Span seasons, Weight least) const {
    std::vector<LogEntry> entries;
    store_->read([&] { entries = store_->log(seasons, least); });
    if (!now_.halfPlayed) return entries;
    for (const LogEntry& entry : now_.halfPlayed->events()) {
        const int season = entry.term.id.value;
        if (entry.weight >= least && season >= seasons.first && season <= seasons.last)
            entries.push_back(entry);
    }
    return entries;
}

std::vector<Note> Game::notes() const {
    std::vector<Note> all;
    store_->read([&] { all = store_->notes(); });
    return all;
}

Diary Game::diary(Span seasons) const {
    // A note written in a season that has been undone may still be about a fleet that is in play.
    const int present = state().now().id.value;
    std::vector<Note> shown = notes();
    std::erase_if(shown, [&](const Note& note) {
        const int season = note.adrift ? present : std::min(note.term.id.value, present);
        return season < seasons.first || season > seasons.last;
    });
    return composeDiary(state().status().title, log(seasons, Weight::Notable), std::move(shown));
}

std::vector<LedgerRow> Game::ledger(Arm arm, int firstSeason) const {
    Books books;
    store_->read([&] { books = store_->books(firstSeason); });
    if (now_.halfPlayed) {
        const Books& more = now_.halfPlayed->books;
        std::ranges::copy(more.terms, std::back_inserter(books.terms));
        std::ranges::copy(more.strengths, std::back_inserter(books.strengths));
        std::ranges::copy(more.movements, std::back_inserter(books.movements));
    }
    return drawUpLedger(books, state(), arm);
}

void Game::check() const {
    store_->read([&] { store_->audit(); });
    for (const Arm arm : {Arm::Ships, Arm::Units})
        for (const LedgerRow& row : ledger(arm))
            if (!row.balances())
                refuse("The ledger does not balance for {} in {}.",
                       now_.state.kingdoms[row.kingdom].name, dateText(row.term.date()));
}

} // namespace periplus
