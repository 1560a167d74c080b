#include "db/event_log.h"

#include "db/codec.h"

namespace periplus::db {
namespace {

std::string tagOf(std::string_view table, int id) {
    return table.front() + std::to_string(id);
}

std::string tagsOf(const Event& event) {
    std::string tags;
    const auto add = [&]<class Named>(Id<Named> id) {
        if (id) tags += tagOf(Named::table, id.value) + ' ';
    };
    for (const LeaderId leader : {event.leader, event.otherLeader}) add(leader);
    for (const ShipId ship : {event.ship, event.otherShip}) add(ship);
    for (const ShipId ship : event.involved.empty() ? event.lost : event.involved) add(ship);
    return tags;
}

} // namespace

void EventLog::index(const std::function<void()>& work) {
    unindexed_.clear();
    work();
    for (const Values& values : std::exchange(unindexed_, {}))
        connection_.run("INSERT INTO event_search (rowid, sentence, names) VALUES (?, ?, ?)",
                        values);
}

void EventLog::add(int step, const LogEntry& entry) {
    const int id = connection_.insert("INSERT INTO event (step, season, kind, weight, sentence, "
                                      "sequel, headline, facts) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                                      {step, entry.term.id.value, nameOf(entry.event.kind),
                                       static_cast<int>(entry.weight), entry.sentence, entry.sequel,
                                       entry.headline, encode(entry.event)});
    if (entry.weight > Weight::Routine)
        unindexed_.push_back({id, entry.sentence, tagsOf(entry.event)});
    else if (entry.event.ship)
        unindexed_.push_back({id, "", tagsOf(entry.event)});
}

std::vector<LogEntry> EventLog::read(const std::string& condition, const Values& values) {
    return collect(
        connection_,
        "SELECT event.id, season_id, year, step.season, weight, sentence, kind, facts, sequel, "
        "headline, step FROM event CROSS JOIN step ON step.id = event.step WHERE on_path AND " +
            condition,
        values, [](Row row) {
            return LogEntry{numberAt(row, 0),
                            termAt(row, 1),
                            static_cast<Weight>(numberAt(row, 4)),
                            textAt(row, 5),
                            decodeEvent(textAt(row, 6), textAt(row, 7)),
                            textAt(row, 8),
                            textAt(row, 9),
                            numberAt(row, 10)};
        });
}

std::vector<LogEntry> EventLog::during(Span seasons, Weight least) {
    return read("event.season BETWEEN ? AND ? AND weight >= ? ORDER BY event.season, event.id",
                {seasons.first, seasons.last, static_cast<int>(least)});
}

LastTurn EventLog::turnFrom(int firstStep) {
    return {connection_.text("SELECT action FROM step WHERE id = ?", {firstStep}),
            read("event.step >= ? ORDER BY event.step, event.id", {firstStep})};
}

std::vector<LogEntry> EventLog::naming(const Subject& subject) {
    return read(
        "event.id IN (SELECT rowid FROM event_search WHERE names MATCH ?) ORDER BY event.id",
        {tagOf(subject.table, subject.id)});
}

std::vector<Hit> EventLog::search(const std::string& query, int most) {
    return collect(
        connection_,
        "SELECT season_id, year, step.season, event.sentence, event.id FROM event_search CROSS "
        "JOIN event ON event.id = event_search.rowid CROSS JOIN step ON step.id = event.step WHERE "
        "event_search.sentence MATCH ? AND on_path ORDER BY event_search.rowid DESC LIMIT ?",
        {query, most}, [](Row row) {
            return Hit{termAt(row, 0), textAt(row, 3), numberAt(row, 4)};
        });
}

} // namespace periplus::db
