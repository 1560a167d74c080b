#pragma once

#include "core/game/store.h"
#include "db/cells.h"

namespace periplus::db {

/// The events, and their index. It holds the words of the diary's sentences and, as words too, the
/// ships and leaders that each event names.
class EventLog {
public:
    explicit EventLog(Connection& connection) : connection_(connection) {}

    /// Runs the work, and then indexes the events that it added. FTS5 is far faster in one batch.
    void index(const std::function<void()>& work);
    void add(int step, const LogEntry& entry);

    std::vector<LogEntry> during(Span seasons, Weight least);
    LastTurn turnFrom(int firstStep);
    std::vector<LogEntry> naming(const Subject& subject);
    /// `query` is in FTS5's own terms.
    std::vector<Hit> search(const std::string& query, int most);

private:
    std::vector<LogEntry> read(const std::string& condition, const Values& values);

    Connection& connection_;
    std::vector<Values> unindexed_;
};

} // namespace periplus::db
