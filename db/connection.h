#pragma once

#include "core/formats/files.h"
#include "core/game/rows.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <chrono>
#include <unordered_map>

namespace periplus::db {

/// A database whose statements are prepared once and bound from Values.
class Connection {
public:
    using Row = const SQLite::Statement&;

    Connection(const Path& path, std::chrono::milliseconds patience);

    void script(const std::string& sql) { database_.exec(sql); }

    /// Returns how many rows changed.
    int run(const std::string& sql, const std::vector<Value>& values = {});
    /// Returns the new row's id.
    int insert(const std::string& sql, const std::vector<Value>& values);

    void each(const std::string& sql, const std::vector<Value>& values,
              const std::function<void(Row)>& take);
    /// The one value that a query gives; 0 or empty if there is none.
    int number(const std::string& sql, const std::vector<Value>& values = {});
    std::string text(const std::string& sql, const std::vector<Value>& values = {});

    /// Commits if the work returns, and otherwise rolls back.
    void transaction(const std::string& begin, const std::function<void()>& work);

private:
    SQLite::Database database_;
    std::unordered_map<std::string, SQLite::Statement> statements_;
};

Value valueAt(Connection::Row row, int column);

} // namespace periplus::db
