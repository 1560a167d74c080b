#include "db/history.h"

#include "core/base/algorithm.h"
#include "db/cells.h"
#include "db/codec.h"
#include "db/schema.h"

#include <map>

namespace periplus::db {
namespace {

constexpr int seasonsToACheckpoint = 50;

bool opensCheckpointSeason(const Change& change) {
    return change.isNew && change.id % seasonsToACheckpoint == 0 &&
           stateSchema()[change.table].name == Term::table;
}

} // namespace

History::History(Connection& connection, EventLog& events)
    : connection_(connection), events_(events) {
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
    return connection_.number("SELECT redo FROM step WHERE id = ?1 AND redo > ?1 AND ?1 != (SELECT "
                              "tip FROM file JOIN branch ON branch.id = file.branch)",
                              {step});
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
    if (const int next = childOf(head()); next != 0)
        found.redo = follows(next) ? "What followed" : labelOf(next);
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
    const int id = connection_.insert(
        "INSERT INTO step (parent, follows, on_path, action, label, season_id, year, season, "
        "battle, turn) VALUES ((SELECT head FROM file), ?, 1, ?, ?, ?, ?, ?, ?, ?)",
        {step.follows, step.action, step.label, step.term.id.value, step.term.year,
         nameOf(step.term.season), step.battle, step.turn});
    connection_.run("UPDATE branch SET tip = ? WHERE id = (SELECT branch FROM file)", {id});
    connection_.run("INSERT INTO change (step, rows) VALUES (?, ?)", {id, encode(step.changes)});
    connection_.run("UPDATE file SET head = ?", {id});
    write(step.changes, id, Way::Forward);
    for (const LogEntry& entry : step.events) events_.add(id, entry);
    if (std::ranges::any_of(step.changes, opensCheckpointSeason))
        connection_.run("INSERT INTO checkpoint (step, rows) VALUES (?, ?)",
                        {id, encode(changesBetween({}, present()))});
}

void History::move(int step, Way way) {
    const bool forward = way == Way::Forward;
    write(changesOf(step), step, way);
    connection_.run("UPDATE step SET on_path = ? WHERE id = ?", {forward, step});
    if (!forward) connection_.run("UPDATE step SET redo = ? WHERE id = ?", {step, parentOf(step)});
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

int History::addBranch(const std::string& name, int tip) {
    if (connection_.number("SELECT id FROM step WHERE id = ?", {tip}) == 0)
        refuse("The campaign has no moment {}.", tip);
    return connection_.insert("INSERT INTO branch (name, tip) VALUES (?, ?)", {name, tip});
}

void History::renameBranch(int id, const std::string& name) {
    if (connection_.run("UPDATE branch SET name = ? WHERE id = ?", {name, id}) == 0)
        refuse("The campaign has no branch {}.", id);
}

// Back to where the two paths part, and then out along the other.
void History::switchTo(int branch) {
    int fork = connection_.number("SELECT tip FROM branch WHERE id = ?", {branch});
    if (fork == 0) refuse("The campaign has no branch {}.", branch);
    std::vector<int> outward;
    for (; fork != 0 && connection_.number("SELECT on_path FROM step WHERE id = ?", {fork}) == 0;
         fork = parentOf(fork))
        outward.push_back(fork);
    std::ranges::reverse(outward);
    for (int step = head(); step > fork; step = parentOf(step)) move(step, Way::Back);
    for (const int step : outward) move(step, Way::Forward);
    connection_.run("UPDATE file SET branch = ?", {branch});
}

std::vector<int> History::path() {
    std::vector<int> steps;
    for (int step = head(); step != 0; step = parentOf(step)) steps.push_back(step);
    std::ranges::reverse(steps);
    return steps;
}

} // namespace periplus::db
