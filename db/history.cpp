#include "db/history.h"

#include "core/base/algorithm.h"
#include "db/codec.h"
#include "db/schema.h"

#include <map>

namespace periplus::db {
namespace {

using Values = std::vector<Value>;

/// A new row's values: its columns, and then the step that made it.
Values newRow(const Change& change, int step) {
    Values values(stateSchema()[change.table].columns.size() + 1);
    for (const Change::Cell& cell : change.cells) values[cell.column] = cell.after;
    values.front() = change.id;
    values.back() = step;
    return values;
}

Values valuesOf(Connection::Row row) {
    Values values(row.getColumnCount());
    for (int column = 0; column < countOf(values); ++column) values[column] = valueAt(row, column);
    return values;
}

[[noreturn]] void rejectRow(const TableSchema& table, std::int64_t id) {
    refuse("The campaign is damaged: {} {} does not agree with its history.", table.name, id);
}

} // namespace

History::History(Connection& connection) : connection_(connection) {
    for (const TableSchema& table : stateSchema()) {
        std::string places;
        for (int i = 0; i < countOf(table.columns); ++i) places += "?, ";
        inserts_.push_back(fmt::format("INSERT INTO {} ({}, step) VALUES ({}?)", table.name,
                                       columnList(table), places));
    }
}

int History::head() {
    return connection_.number("SELECT head FROM file");
}

// A parent is always older than its child, so no walk through a damaged tree can loop.
int History::parentOf(int step) {
    return connection_.number("SELECT parent FROM step WHERE id = ? AND parent < id", {step});
}

int History::childOf(int step) {
    return connection_.number("SELECT max(id) FROM step WHERE parent = ?1 AND id > ?1", {step});
}

bool History::follows(int step) {
    return connection_.number("SELECT follows FROM step WHERE id = ?", {step}) != 0;
}

std::vector<Change> History::changesOf(int step) {
    return decodeChanges(connection_.text("SELECT rows FROM change WHERE step = ?", {step}));
}

int History::turnStart() {
    int step = head();
    while (follows(step)) step = parentOf(step);
    return step;
}

GameState History::present() {
    return assemble([&](const TableSchema& table) {
        StoredTable stored{.lastId = connection_.number("SELECT max(id) FROM " + table.name)};
        connection_.each(fmt::format("SELECT {} FROM {} WHERE in_play ORDER BY id",
                                     columnList(table), table.name),
                         {}, [&](Connection::Row row) { stored.rows.push_back(valuesOf(row)); });
        return stored;
    });
}

Neighbours History::neighbours() {
    const auto labelOf = [&](int step) {
        return connection_.text("SELECT label FROM step WHERE id = ?", {step});
    };
    Neighbours found;
    if (const int start = turnStart(); parentOf(start) != 0) found.undo = labelOf(start);
    if (const int next = childOf(head()); next != 0) found.redo = labelOf(next);
    return found;
}

void History::write(const std::vector<Change>& changes, int step, Way way) {
    for (const Change& change : changes) {
        const TableSchema& table = stateSchema()[change.table];
        if (change.isNew && way == Way::Forward) {
            connection_.run(inserts_[change.table], newRow(change, step));
            continue;
        }
        std::string sql = (change.isNew ? "DELETE FROM " : "UPDATE ") + table.name;
        Values values;
        for (const Change::Cell& cell :
             std::span(change.cells).first(change.isNew ? 0 : change.cells.size())) {
            sql += values.empty() ? " SET \"" : ", \"";
            sql += table.columns[cell.column].name + "\" = ?";
            values.push_back(way == Way::Forward ? cell.after : cell.before);
        }
        values.emplace_back(change.id);
        if (connection_.run(sql + " WHERE id = ?", values) != 1) rejectRow(table, change.id);
    }
}

void History::append(const Step& step) {
    const int id = connection_.insert("INSERT INTO step (parent, follows, on_path, action, label) "
                                      "VALUES ((SELECT head FROM file), ?, 1, ?, ?)",
                                      {step.follows, step.action, step.label});
    connection_.run("INSERT INTO change (step, rows) VALUES (?, ?)", {id, encode(step.changes)});
    connection_.run("UPDATE file SET head = ?", {id});
    write(step.changes, id, Way::Forward);
    for (const LogEntry& entry : step.events)
        connection_.run("INSERT INTO event (step, season, kind, weight, sentence, facts) "
                        "VALUES (?, ?, ?, ?, ?, ?)",
                        {id, entry.term.id.value, nameOf(entry.event.kind),
                         static_cast<int>(entry.weight), entry.sentence, encode(entry.event)});
}

void History::move(int step, Way way) {
    const bool forward = way == Way::Forward;
    write(changesOf(step), step, way);
    connection_.run("UPDATE step SET on_path = ? WHERE id = ?", {forward, step});
    connection_.run("UPDATE file SET head = ?", {forward ? step : parentOf(step)});
}

bool History::undo() {
    const int start = turnStart();
    if (parentOf(start) == 0) return false;
    for (int step = head(); step >= start; step = parentOf(step)) move(step, Way::Back);
    return true;
}

bool History::redo() {
    int step = childOf(head());
    if (step == 0) return false;
    do {
        move(step, Way::Forward);
        step = childOf(step);
    } while (follows(step));
    return true;
}

void History::audit() {
    std::vector<int> path;
    for (int step = head(); step != 0; step = parentOf(step)) path.push_back(step);
    std::ranges::reverse(path);
    std::vector<int> marked;
    connection_.each("SELECT id FROM step WHERE on_path ORDER BY id", {},
                     [&](Connection::Row row) { marked.push_back(row.getColumn(0)); });
    if (path != marked) refuse("The campaign is damaged: its steps do not lead to the present.");

    std::vector<std::map<std::int64_t, Values>> tables(stateSchema().size());
    for (const int step : path) {
        for (const Change& change : changesOf(step)) {
            const auto [row, isNew] =
                tables[change.table].try_emplace(change.id, newRow(change, step));
            if (isNew != change.isNew) rejectRow(stateSchema()[change.table], change.id);
            for (const Change::Cell& cell : change.cells)
                if (!isNew && std::exchange(row->second[cell.column], cell.after) != cell.before)
                    rejectRow(stateSchema()[change.table], change.id);
        }
    }
    auto replayed = tables.begin();
    for (const TableSchema& table : stateSchema()) {
        connection_.each(fmt::format("SELECT {}, step FROM {}", columnList(table), table.name), {},
                         [&](Connection::Row row) {
                             const std::int64_t id = row.getColumn(0).getInt64();
                             const auto expected = replayed->extract(id);
                             if (!expected || expected.mapped() != valuesOf(row))
                                 rejectRow(table, id);
                         });
        if (!replayed->empty()) rejectRow(table, replayed->begin()->first);
        ++replayed;
    }
}

} // namespace periplus::db
