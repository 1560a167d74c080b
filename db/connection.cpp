#include "db/connection.h"

#include "core/base/algorithm.h"

#include <sqlite3.h>

namespace periplus::db {
namespace {

/// A statement that is not reset keeps the file locked.
class Resetter {
public:
    explicit Resetter(SQLite::Statement& statement) : statement_(statement) {}
    Resetter(const Resetter&) = delete;
    Resetter& operator=(const Resetter&) = delete;
    ~Resetter() { statement_.tryReset(); }

private:
    SQLite::Statement& statement_;
};

} // namespace

// The path is made absolute so that SQLite cannot take it for ":memory:" or a URI.
Connection::Connection(const Path& path, std::chrono::milliseconds patience)
    : database_(textOf(std::filesystem::absolute(path)), SQLite::OPEN_READWRITE,
                static_cast<int>(patience.count())) {
    // A stranger's file runs none of its own SQL.
    for (const int option : {SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW,
                             SQLITE_DBCONFIG_TRUSTED_SCHEMA})
        sqlite3_db_config(database_.getHandle(), option, 0, nullptr);
    script("PRAGMA foreign_keys = ON");
}

void Connection::each(const std::string& sql, const std::vector<Value>& values,
                      const std::function<void(Row)>& take) {
    SQLite::Statement& statement = statements_.try_emplace(sql, database_, sql).first->second;
    const Resetter resetter(statement);
    int place = 0;
    for (const Value& value : values)
        std::visit(
            Overloaded{[&](std::monostate) { statement.bind(++place); },
                       [&](std::int64_t number) { statement.bind(++place, number); },
                       [&](const std::string& text) { statement.bindNoCopy(++place, text); }},
            value);
    while (statement.executeStep()) take(statement);
}

int Connection::run(const std::string& sql, const std::vector<Value>& values) {
    each(sql, values, [](Row) {});
    return database_.getChanges();
}

int Connection::insert(const std::string& sql, const std::vector<Value>& values) {
    run(sql, values);
    return static_cast<int>(database_.getLastInsertRowid());
}

int Connection::number(const std::string& sql, const std::vector<Value>& values) {
    int found = 0;
    each(sql, values, [&](Row row) { found = row.getColumn(0).getInt(); });
    return found;
}

std::string Connection::text(const std::string& sql, const std::vector<Value>& values) {
    std::string found;
    each(sql, values, [&](Row row) { found = row.getColumn(0).getString(); });
    return found;
}

void Connection::transaction(const std::string& begin, const std::function<void()>& work) {
    run(begin);
    try {
        work();
        run("COMMIT");
    } catch (...) {
        database_.tryExec("ROLLBACK"); // which SQLite may have done already
        throw;
    }
}

Value valueAt(Connection::Row row, int column) {
    const SQLite::Column cell = row.getColumn(column);
    if (cell.isNull()) return {};
    return cell.isInteger() ? Value(cell.getInt64()) : Value(cell.getString());
}

} // namespace periplus::db
