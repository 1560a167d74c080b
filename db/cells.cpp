#include "db/cells.h"

#include "core/base/algorithm.h"

namespace periplus::db {

std::string textAt(Row row, int column) {
    std::string text = row.getColumn(column).getString();
    if (!isUtf8(text)) refuse("The campaign is damaged: some of its text is not UTF-8.");
    return text;
}

Term termAt(Row row, int first) {
    return {{numberAt(row, first)},
            numberAt(row, first + 1),
            lookUp<Season>("A stored season", textAt(row, first + 2))};
}

Values valuesOf(Row row) {
    Values values(row.getColumnCount());
    for (int column = 0; column < countOf(values); ++column) values[column] = valueAt(row, column);
    return values;
}

Values newRow(const Change& change, int step) {
    Values values(stateSchema()[change.table].columns.size() + 1);
    for (const Change::Cell& cell : change.cells) values[cell.column] = cell.after;
    values.front() = change.id;
    values.back() = step;
    return values;
}

void rejectRow(const TableSchema& table, std::int64_t id) {
    refuse("The campaign is damaged: {} {} does not agree with its history.", table.name, id);
}

const TableSchema& schemaOf(std::string_view table) {
    const auto found = std::ranges::find(stateSchema(), table, &TableSchema::name);
    if (found == stateSchema().end()) refuse("A campaign has no table {}.", table);
    return *found;
}

} // namespace periplus::db
