#pragma once

// The state as generic rows, so that a store needs to know no feature of the game.

#include "core/game/game_state.h"

#include <functional>
#include <variant>

namespace periplus {

using Value = std::variant<std::monostate, std::int64_t, std::string>;

struct Column {
    std::string name;
    bool isText = false;
    bool nullable = false;
    std::string references; ///< a table, or empty
};

/// The first column is `id`, and the last is `in_play`.
struct TableSchema {
    std::string name;
    std::vector<Column> columns;
};

const std::vector<TableSchema>& stateSchema();

/// What one step did to one row. A new row lists all its columns that are not null.
struct Change {
    struct Cell {
        int column = 0;
        Value before;
        Value after;
    };

    int table = 0; ///< its place in the schema
    int id = 0;
    bool isNew = false;
    std::vector<Cell> cells;
};

/// `before` has no ended rows. Those of `after` leave play.
std::vector<Change> changesBetween(const GameState& before, const GameState& after);

void forgetEnded(GameState& state);

/// For ships and leaders.
template <class Row>
Row rowFrom(const std::vector<Value>& values);

/// A table's rows that are in play, in order of id, and the highest id of any row.
struct StoredTable {
    std::vector<std::vector<Value>> rows;
    int lastId = 0;
};

GameState assemble(const std::function<StoredTable(const TableSchema&)>& read);

} // namespace periplus
