#include "db/schema.h"

#include <span>

namespace periplus::db {
namespace {

// The tables of the present are made from the state's own description. These are the rest.
constexpr std::string_view historyTables = R"(
CREATE TABLE file (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  head INTEGER REFERENCES step,
  branch INTEGER NOT NULL REFERENCES branch,
  writes INTEGER NOT NULL,
  settings TEXT NOT NULL
) STRICT;
CREATE TABLE revision (
  id INTEGER PRIMARY KEY,
  kind TEXT NOT NULL,
  text TEXT NOT NULL
) STRICT;
CREATE TABLE step (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  parent INTEGER REFERENCES step,
  follows INTEGER NOT NULL,
  on_path INTEGER NOT NULL,
  action TEXT NOT NULL,
  label TEXT NOT NULL,
  redo INTEGER,
  season_id INTEGER NOT NULL,
  year INTEGER NOT NULL,
  season TEXT NOT NULL,
  battle INTEGER NOT NULL,
  turn INTEGER NOT NULL
) STRICT;
CREATE INDEX step_parent ON step (parent);
CREATE INDEX step_season ON step (season_id);

CREATE TABLE branch (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  tip INTEGER REFERENCES step
) STRICT;

CREATE TABLE checkpoint (
  step INTEGER PRIMARY KEY REFERENCES step,
  rows TEXT NOT NULL
) STRICT;
CREATE TABLE change (
  step INTEGER PRIMARY KEY REFERENCES step,
  rows TEXT NOT NULL
) STRICT;
CREATE TABLE event (
  id INTEGER PRIMARY KEY,
  step INTEGER NOT NULL REFERENCES step,
  season INTEGER NOT NULL,
  kind TEXT NOT NULL,
  weight INTEGER NOT NULL,
  sentence TEXT NOT NULL,
  sequel TEXT NOT NULL,
  headline TEXT NOT NULL,
  facts TEXT NOT NULL
) STRICT;
CREATE INDEX event_season ON event (season);
CREATE INDEX event_step ON event (step);
CREATE VIRTUAL TABLE event_search USING fts5 (
  sentence, names, content = '', columnsize = 0, tokenize = 'porter unicode61 remove_diacritics 2'
);
CREATE TABLE note (
  id INTEGER PRIMARY KEY,
  subject_table TEXT NOT NULL,
  subject_id INTEGER NOT NULL,
  subject_step INTEGER NOT NULL REFERENCES step,
  subject_name TEXT NOT NULL,
  season_id INTEGER NOT NULL,
  year INTEGER NOT NULL,
  season TEXT NOT NULL,
  text TEXT NOT NULL,
  covers TEXT,
  hidden INTEGER NOT NULL,
  removed INTEGER NOT NULL
) STRICT;
CREATE VIRTUAL TABLE note_search USING fts5 (text, tokenize = 'porter unicode61 remove_diacritics 2');

CREATE TABLE photograph (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  note INTEGER NOT NULL REFERENCES note,
  bytes BLOB NOT NULL
) STRICT;
CREATE INDEX photograph_note ON photograph (note);

CREATE VIEW triban AS
  SELECT json_extract(value, '$.properties.id') AS id,
         json_extract(value, '$.properties.name') AS name
  FROM campaign JOIN revision ON revision.id = map_revision, json_each(text, '$.features')
  WHERE json_extract(value, '$.properties.id') IS NOT NULL;
INSERT INTO branch VALUES (1, 'Main line', NULL);
INSERT INTO file VALUES (1, NULL, 1, 0, '{}');
)";

/// Every foreign key has an index, or undoing a row would search all that ever were.
std::string definitionOf(const TableSchema& table) {
    std::string columns = "  id INTEGER PRIMARY KEY";
    std::string indexes =
        fmt::format("CREATE INDEX {0}_in_play ON {0} (id) WHERE in_play;\n", table.name);
    for (const Column& column : std::span(table.columns).subspan(1)) {
        columns += fmt::format(",\n  \"{}\" {}{}", column.name, column.isText ? "TEXT" : "INTEGER",
                               column.nullable ? "" : " NOT NULL");
        if (column.references.empty()) continue;
        columns += fmt::format(" REFERENCES {} DEFERRABLE INITIALLY DEFERRED", column.references);
        indexes += fmt::format("CREATE INDEX {0}_{1} ON {0} ({1}) WHERE {1} IS NOT NULL;\n",
                               table.name, column.name);
    }
    return fmt::format("CREATE TABLE {} (\n{},\n  step INTEGER NOT NULL\n) STRICT;\n{}", table.name,
                       columns, indexes);
}

} // namespace

void createSchema(Connection& connection) {
    connection.script(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {};",
                                  applicationId, formatVersion));
    for (const TableSchema& table : stateSchema()) connection.script(definitionOf(table));
    connection.script(std::string(historyTables));
}

std::string columnList(const TableSchema& table) {
    std::string list;
    for (const Column& column : table.columns)
        list += fmt::format("{}\"{}\"", list.empty() ? "" : ", ", column.name);
    return list;
}

} // namespace periplus::db
