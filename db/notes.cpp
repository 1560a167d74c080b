#include "db/notes.h"

#include <fmt/ranges.h>

#include <sstream>

namespace periplus::db {
namespace {

std::vector<int> numbersIn(const std::string& text) {
    std::istringstream numbers(text);
    return {std::istream_iterator<int>(numbers), {}};
}

// Ids are used again after an undo, so a note names its subject by the step that made it, too.
int addNote(Connection& connection, const Note& note) {
    const std::string& table =
        note.subject.table == "event" ? note.subject.table : schemaOf(note.subject.table).name;
    const int step =
        connection.number("SELECT step FROM " + table + " WHERE id = ?", {note.subject.id});
    if (step == 0)
        refuse("That {} is not in the campaign yet. Finish throwing the dice first.", table);
    return connection.insert(
        "INSERT INTO note (subject_table, subject_id, subject_step, subject_name, season_id, year, "
        "season, covers, text, hidden, removed) VALUES (?, ?, ?, ?, ?, ?, ?, ?, '', 0, 0)",
        {table, note.subject.id, step, note.subjectName, note.term.id.value, note.term.year,
         nameOf(note.term.season),
         note.rewords ? Value(fmt::format("{}", fmt::join(note.covers, " "))) : Value()});
}

} // namespace

int writeNote(Connection& connection, const Note& note, std::span<const Photograph> added) {
    const int id = note.id != 0 ? note.id : addNote(connection, note);
    if (connection.run("UPDATE note SET text = ?, hidden = ?, removed = ? WHERE id = ?",
                       {note.text, note.hidden, note.removed, id}) == 0)
        refuse("There is no note {}.", id);
    connection.run("INSERT OR REPLACE INTO note_search (rowid, text) VALUES (?, ?)",
                   {id, note.subjectName + ' ' + note.text});
    connection.run(
        "DELETE FROM photograph WHERE note = ? AND id NOT IN (SELECT value FROM json_each(?))",
        {id, fmt::format("{}", note.photographs)});
    for (const Photograph& photograph : added)
        connection.run("INSERT INTO photograph (note, bytes) VALUES (?, CAST(? AS BLOB))",
                       {id, photograph.bytes});
    return id;
}

std::vector<Note> readNotes(Connection& connection) {
    return collect(connection,
                   "SELECT note.id, subject_table, subject_id, subject_name, note.season_id, "
                   "note.year, note.season, text, (SELECT group_concat(id, ' ') FROM photograph "
                   "WHERE photograph.note = note.id), covers, hidden, removed, on_path FROM note "
                   "JOIN step ON step.id = subject_step ORDER BY note.id",
                   {}, [](Row row) {
                       return Note{.id = numberAt(row, 0),
                                   .subject = {textAt(row, 1), numberAt(row, 2)},
                                   .subjectName = textAt(row, 3),
                                   .term = termAt(row, 4),
                                   .text = textAt(row, 7),
                                   .photographs = numbersIn(textAt(row, 8)),
                                   .rewords = !row.isColumnNull(9),
                                   .covers = numbersIn(textAt(row, 9)),
                                   .hidden = numberAt(row, 10) != 0,
                                   .removed = numberAt(row, 11) != 0,
                                   .adrift = numberAt(row, 12) == 0};
                   });
}

std::vector<Hit> searchNotes(Connection& connection, const std::string& query, int most) {
    return collect(connection,
                   "SELECT season_id, year, season, note.text, note.id FROM note_search CROSS JOIN "
                   "note ON note.id = note_search.rowid WHERE note_search MATCH ? AND NOT removed "
                   "ORDER BY note_search.rowid DESC LIMIT ?",
                   {query, most}, [](Row row) {
                       return Hit{termAt(row, 0), textAt(row, 3), 0, numberAt(row, 4)};
                   });
}

} // namespace periplus::db
