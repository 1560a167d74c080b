#include "db/playback.h"

#include "db/codec.h"

namespace periplus::db {

bool Playback::isOnPath(int step) {
    return connection_.number("SELECT on_path FROM step WHERE id = ?", {step}) != 0;
}

void Playback::apply(const std::string& changes) {
    for (const Change& change : decodeChanges(changes)) {
        std::map<int, Values>& table = tables_[change.table];
        if (change.isNew == table.contains(change.id))
            rejectRow(stateSchema()[change.table], change.id);
        Values& row = change.isNew ? table[change.id] = newRow(change, 0) : table[change.id];
        for (const Change::Cell& cell : change.cells) row[cell.column] = cell.after;
        if (row.end()[-2] != Value(1)) table.erase(change.id);
    }
}

GameState Playback::stateAfter(int step) {
    if (!isOnPath(step)) refuse("that moment is not on this branch");
    const int checkpoint =
        connection_.number("SELECT step FROM checkpoint CROSS JOIN step ON step.id = "
                           "checkpoint.step WHERE step <= ? AND on_path ORDER BY step DESC LIMIT 1",
                           {step});
    int from = std::exchange(step_, 0);
    if (from > step || from < checkpoint || !isOnPath(from)) {
        tables_.assign(stateSchema().size(), {});
        from = checkpoint;
        if (from != 0)
            apply(connection_.text("SELECT rows FROM checkpoint WHERE step = ?", {from}));
    }
    connection_.each("SELECT rows FROM step CROSS JOIN change ON change.step = step.id WHERE id > "
                     "? AND id <= ? AND on_path ORDER BY id",
                     {from, step}, [&](Row row) { apply(row.getColumn(0).getString()); });
    step_ = step;

    auto table = tables_.begin();
    return assemble([&](const TableSchema&) {
        StoredTable stored;
        for (const auto& [id, values] : *table++) stored.rows.push_back(values);
        return stored;
    });
}

} // namespace periplus::db
