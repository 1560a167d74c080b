#pragma once

// Values out of a row of a query, and into a row of a table.

#include "core/chronicle/records.h"
#include "db/connection.h"

namespace periplus::db {

using Row = Connection::Row;
using Values = std::vector<Value>;

inline int numberAt(Row row, int column) {
    return row.getColumn(column).getInt();
}

std::string textAt(Row row, int column);
/// From three columns: id, year and season.
Term termAt(Row row, int first);
Values valuesOf(Row row);

/// A new row's values: its columns, and then the step that made it.
Values newRow(const Change& change, int step);
[[noreturn]] void rejectRow(const TableSchema& table, std::int64_t id);

/// Refuses a name that is not one of the present's tables.
const TableSchema& schemaOf(std::string_view table);

/// Each row of a query, as `read(row)` makes it.
template <class Read>
auto collect(Connection& connection, const std::string& sql, const Values& values, Read read) {
    std::vector<std::invoke_result_t<Read, Row>> all;
    connection.each(sql, values, [&](Row row) { all.push_back(read(row)); });
    return all;
}

} // namespace periplus::db
