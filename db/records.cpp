#include "db/records.h"

#include "db/codec.h"

namespace periplus::db {
namespace {

using Row = Connection::Row;

int numberAt(Row row, int column) {
    return row.getColumn(column).getInt();
}

std::string textAt(Row row, int column) {
    std::string text = row.getColumn(column).getString();
    if (!isUtf8(text)) refuse("The campaign is damaged: some of its text is not UTF-8.");
    return text;
}

/// From three columns: id, year and season.
Term termAt(Row row, int first) {
    return {{numberAt(row, first)},
            numberAt(row, first + 1),
            lookUp<Season>("A stored season", textAt(row, first + 2))};
}

std::vector<LogEntry> readEvents(Connection& connection, const std::string& condition,
                                 const std::vector<Value>& values) {
    std::vector<LogEntry> entries;
    connection.each(
        "SELECT event.id, season.id, year, season.season, weight, sentence, kind, facts FROM event "
        "CROSS JOIN step ON step.id = event.step CROSS JOIN season ON season.id = event.season "
        "WHERE on_path AND " +
            condition,
        values, [&](Row row) {
            entries.push_back({numberAt(row, 0), termAt(row, 1),
                               static_cast<Weight>(numberAt(row, 4)), textAt(row, 5),
                               decodeEvent(textAt(row, 6), textAt(row, 7))});
        });
    return entries;
}

} // namespace

std::vector<LogEntry> readLog(Connection& connection, Span seasons, Weight least) {
    return readEvents(
        connection, "event.season BETWEEN ? AND ? AND weight >= ? ORDER BY event.season, event.id",
        {seasons.first, seasons.last, static_cast<int>(least)});
}

LastTurn readTurn(Connection& connection, int firstStep) {
    return {connection.text("SELECT action FROM step WHERE id = ?", {firstStep}),
            readEvents(connection, "event.step >= ? ORDER BY event.step, event.id", {firstStep})};
}

// Ids are used again after an undo, so a note names its subject by the step that made it, too.
void writeNote(Connection& connection, const Note& note) {
    if (note.id != 0) {
        if (connection.run("UPDATE note SET text = ? WHERE id = ?", {note.text, note.id}) == 0)
            refuse("There is no note {}.", note.id);
        return;
    }
    const auto table = std::ranges::find(stateSchema(), note.subject.table, &TableSchema::name);
    const int step = table == stateSchema().end()
                         ? 0
                         : connection.number("SELECT step FROM " + table->name + " WHERE id = ?",
                                             {note.subject.id});
    if (step == 0) refuse("That {} is not in the campaign yet.", note.subject.table);
    connection.run("INSERT INTO note (subject_table, subject_id, subject_step, subject_name, "
                   "season_id, year, season, text) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                   {note.subject.table, note.subject.id, step, note.subjectName, note.term.id.value,
                    note.term.year, nameOf(note.term.season), note.text});
}

std::vector<Note> readNotes(Connection& connection) {
    std::vector<Note> notes;
    connection.each("SELECT note.id, subject_table, subject_id, subject_name, season_id, year, "
                    "season, text, on_path FROM note JOIN step ON step.id = subject_step "
                    "ORDER BY note.id",
                    {}, [&](Row row) {
                        notes.push_back({numberAt(row, 0),
                                         {textAt(row, 1), numberAt(row, 2)},
                                         textAt(row, 3),
                                         termAt(row, 4),
                                         textAt(row, 7),
                                         numberAt(row, 8) == 0});
                    });
    return notes;
}

Books readBooks(Connection& connection, int firstSeason) {
    Books books;
    connection.each("SELECT id, year, season FROM season WHERE id >= ? ORDER BY id", {firstSeason},
                    [&](Row row) { books.terms.push_back(termAt(row, 0)); });
    connection.each(
        "SELECT season, kingdom, ships, units FROM strength WHERE season >= ? "
        "ORDER BY season, id",
        {firstSeason}, [&](Row row) {
            books.strengths.push_back(
                {{}, {numberAt(row, 0)}, {numberAt(row, 1)}, numberAt(row, 2), numberAt(row, 3)});
        });
    connection.each("SELECT season, kingdom, cause, ship IS NOT NULL, sum(change) FROM ledger "
                    "WHERE season >= ? GROUP BY 1, 2, 3, 4, change > 0 ORDER BY 1",
                    {firstSeason}, [&](Row row) {
                        books.movements.push_back({{numberAt(row, 0)},
                                                   {numberAt(row, 1)},
                                                   lookUp<Cause>("A stored cause", textAt(row, 2)),
                                                   numberAt(row, 3) != 0,
                                                   numberAt(row, 4)});
                    });
    return books;
}

} // namespace periplus::db
