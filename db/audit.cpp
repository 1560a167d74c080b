#include "db/audit.h"

#include "core/base/algorithm.h"
#include "db/cells.h"
#include "db/codec.h"
#include "db/schema.h"

namespace periplus::db {
namespace {

/// Every row that has ever been, as the steps so far have left it.
class Replayed {
public:
    void apply(const std::vector<Change>& changes, int step) {
        for (const Change& change : changes) {
            const auto [row, isNew] =
                tables_[change.table].try_emplace(change.id, newRow(change, step));
            if (isNew != change.isNew) rejectRow(stateSchema()[change.table], change.id);
            inPlay_ -= int{!isNew && isInPlay(row->second)};
            for (const Change::Cell& cell : change.cells)
                if (!isNew && std::exchange(row->second[cell.column], cell.after) != cell.before)
                    rejectRow(stateSchema()[change.table], change.id);
            inPlay_ += int{isInPlay(row->second)};
        }
    }

    bool matches(const std::vector<Change>& checkpoint) const {
        return countOf(checkpoint) == inPlay_ &&
               std::ranges::all_of(checkpoint, [&](const Change& change) {
                   const auto row = tables_[change.table].find(change.id);
                   return row != tables_[change.table].end() &&
                          std::equal(row->second.begin(), row->second.end() - 1,
                                     newRow(change, 0).begin());
               });
    }

    void compareWithTables(Connection& connection) && {
        auto replayed = tables_.begin();
        for (const TableSchema& table : stateSchema()) {
            connection.each(fmt::format("SELECT {}, step FROM {}", columnList(table), table.name),
                            {}, [&](Row row) {
                                const std::int64_t id = row.getColumn(0).getInt64();
                                const auto expected = replayed->extract(id);
                                if (!expected || expected.mapped() != valuesOf(row))
                                    rejectRow(table, id);
                            });
            if (!replayed->empty()) rejectRow(table, replayed->begin()->first);
            ++replayed;
        }
    }

private:
    static bool isInPlay(const Values& row) { return row.end()[-2] == Value(1); }

    std::vector<std::map<std::int64_t, Values>> tables_{stateSchema().size()};
    int inPlay_ = 0;
};

} // namespace

void audit(Connection& connection, History& history) {
    if (const std::string fault = connection.text("PRAGMA integrity_check(1)"); fault != "ok")
        refuse("The campaign is damaged: {}.", fault);
    if (const std::string table = connection.text("PRAGMA foreign_key_check"); !table.empty())
        refuse("The campaign is damaged: a row of {} names something that is missing.", table);
    const std::vector<int> path = history.path();
    if (path != collect(connection, "SELECT id FROM step WHERE on_path ORDER BY id", {},
                        [](Row row) { return numberAt(row, 0); }))
        refuse("The campaign is damaged: its steps do not lead to the present.");

    Replayed replayed;
    for (const int step : path) {
        replayed.apply(history.changesOf(step), step);
        const std::string checkpoint =
            connection.text("SELECT rows FROM checkpoint WHERE step = ?", {step});
        if (!checkpoint.empty() && !replayed.matches(decodeChanges(checkpoint)))
            refuse("The campaign is damaged: checkpoint {} does not agree with its history.", step);
    }
    std::move(replayed).compareWithTables(connection);
}

} // namespace periplus::db
