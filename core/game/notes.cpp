// The player's own words, pictures and forms, which are outside undo.

#include "core/base/algorithm.h"
#include "core/base/limits.h"
#include "core/campaign/handoff.h"
#include "core/game/game.h"
#include "core/game/table_play.h"

namespace periplus {

namespace {

bool isBlank(const Note& note, std::span<const Photograph> added) {
    return note.text.find_first_not_of(" \t\r\n") == std::string::npos && added.empty() &&
           note.photographs.empty();
}

} // namespace

void Game::addNote(const std::string& text, const Subject& subject, const std::string& name) {
    putNote({.subject = subject, .subjectName = name, .text = text});
}

Note Game::checked(Note note) const {
    if (!isUtf8(note.text)) refuse("The note is not UTF-8 text.");
    if (note.text.size() > limits::noteBytes)
        refuse("A note can hold at most {} KB of text.", limits::noteBytes >> 10U);
    // A season that a half-played turn has reached is not in the file yet. The note has its date,
    // and hangs on the season before.
    if (note.subject.table.empty() || note.subject == Subject::of(state().now().id))
        note.subject = Subject::of(now_.state.now().id);
    if (!note.term.id) note.term = state().now();
    return note;
}

void Game::putNote(Note note, std::span<const Photograph> added) {
    if (isBlank(note, added)) refuse("The note is empty.");
    note = checked(std::move(note));
    store_->write([&] { store_->putNote(note, added); });
}

const TableGame* Game::tableGame() const {
    const std::vector<TableGame>& tables = now_.settings.tableGames;
    if (tables.empty() || now_.halfPlayed || now_.fight) return nullptr;
    const std::optional<Encounter> waiting = waitingEncounter(world(), now_.state);
    const auto found =
        waiting ? std::ranges::find(tables, waiting->id, &TableGame::encounter) : tables.end();
    return found == tables.end() ? nullptr : &*found;
}

void Game::storeTableGame(Present& next, TableGame table, const std::optional<Report>& report,
                          bool isFinal) {
    constexpr int mostKept = 20;
    if (report && (table.report != 0 || !isBlank(report->note, report->added))) {
        Note note = checked(report->note);
        note.id = table.report;
        note.removed = !isFinal || isBlank(note, report->added);
        table.report = store_->putNote(note, report->added);
    }
    std::vector<TableGame>& tables = next.settings.tableGames;
    std::erase_if(tables, [&](const TableGame& kept) { return kept.encounter == table.encounter; });
    if (countOf(tables) == mostKept) tables.erase(tables.begin());
    tables.push_back(std::move(table));
}

void Game::keepTableGame(const TableGame& table, const std::optional<Report>& report) {
    scaleOf(*this, table);
    change([&](Present& next) { storeTableGame(next, table, report, false); });
}

std::vector<LogEntry> Game::enterTableGame(const TableGame& table, const Report& report) {
    const Scale scale = scaleOf(*this, table);
    const Action result = resolutionOf(scale.full(), resultOf(scale, table));
    if (const auto reason = whyNot(result)) throw Refusal(*reason);
    std::vector<LogEntry> events;
    change([&](Present& next) {
        storeTableGame(next, table, report, true);
        events = play(next, result, {.groups = ownDice()});
    });
    return lens_.filter(events);
}

} // namespace periplus
