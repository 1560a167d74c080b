#include "core/game/rows.h"

#include "core/campaign/forces.h"

namespace periplus {
namespace {

template <class T>
Column columnFor(const std::string& name) {
    if constexpr (Optional<T>)
        return {name, columnFor<typename T::value_type>(name).isText, true};
    else if constexpr (std::same_as<T, TribanId>)
        return {name, false, true};
    else if constexpr (AnyId<T>)
        return {name, false, true, std::string(T::Subject::table)};
    else
        return {name, !std::integral<T>};
}

template <class T>
Value valueOf(const T& field) {
    if constexpr (Optional<T>)
        return field ? valueOf(*field) : Value();
    else if constexpr (AnyId<T>)
        return field ? valueOf(field.value) : Value();
    else if constexpr (NamedEnum<T>)
        return nameOf(field);
    else if constexpr (std::integral<T>)
        return std::int64_t{field};
    else
        return field;
}

/// Returns whether the value is one that the field can hold.
template <class T>
bool assign(T& field, const Value& value) {
    const auto* number = std::get_if<std::int64_t>(&value);
    const auto* text = std::get_if<std::string>(&value);
    if constexpr (Optional<T>) {
        return (!number && !text) || assign(field.emplace(), value);
    } else if constexpr (AnyId<T>) {
        return (!number && !text) || assign(field.value, value);
    } else if constexpr (NamedEnum<T>) {
        const std::optional<T> found = text ? named<T>(*text) : std::nullopt;
        field = found.value_or(field);
        return found.has_value();
    } else if constexpr (std::integral<T>) {
        if (number) field = static_cast<T>(*number);
        return number && std::int64_t{field} == *number;
    } else {
        if (text) field = *text;
        return text && isUtf8(*text);
    }
}

template <class Row>
Change changeOf(int table, const Row* before, const Row& after, bool inPlay) {
    Change change{table, after.id.value, before == nullptr};
    int column = 0;
    forEachField<Row>([&](const std::string&, auto field) {
        if (column > 0 && (!before || before->*field != after.*field)) {
            Change::Cell cell{column, before ? valueOf(before->*field) : Value(),
                              valueOf(after.*field)};
            if (cell.before != cell.after) change.cells.push_back(std::move(cell));
        }
        ++column;
    });
    if (!before || !inPlay)
        change.cells.push_back({column, before ? valueOf(true) : Value(), valueOf(inPlay)});
    return change;
}

template <class Row>
void addChanges(int table, const Table<Row>& before, const Table<Row>& after,
                std::vector<Change>& changes) {
    for (const Row& row : after) {
        const Row* old = before.find(row.id);
        if (old && *old == row) continue;
        Change change = changeOf(table, old, row, true);
        if (!change.cells.empty()) changes.push_back(std::move(change));
    }
    for (const Row& row : after.ended())
        changes.push_back(changeOf(table, before.find(row.id), row, false));
}

template <class Row>
Row rowOf(const std::vector<Value>& values) {
    Row row;
    auto value = values.begin();
    forEachField<Row>([&](const std::string& name, auto field) {
        if (!assign(row.*field, *value++))
            refuse("{} {} has an impossible {}", Row::table, row.id.value, name);
    });
    return row;
}

} // namespace

template <class Row>
Row rowFrom(const std::vector<Value>& values) {
    return rowOf<Row>(values);
}
template Ship rowFrom(const std::vector<Value>&);
template Leader rowFrom(const std::vector<Value>&);

const std::vector<TableSchema>& stateSchema() {
    static const std::vector<TableSchema> schema = [] {
        std::vector<TableSchema> tables;
        forEachField<GameState>([&]<class Row, class Part>(const std::string&, Table<Row> Part::*) {
            std::vector<Column> columns;
            forEachField<Row>([&]<class Field>(const std::string& name, Field Row::*) {
                columns.push_back(columnFor<Field>(name));
            });
            columns.push_back({"in_play"});
            tables.push_back({std::string(Row::table), std::move(columns)});
        });
        return tables;
    }();
    return schema;
}

std::vector<Change> changesBetween(const GameState& before, const GameState& after) {
    std::vector<Change> changes;
    int index = 0;
    forEachField<GameState>([&](const std::string&, auto table) {
        addChanges(index++, before.*table, after.*table, changes);
    });
    return changes;
}

void forgetEnded(GameState& state) {
    forEachField<GameState>([&](const std::string&, auto table) { (state.*table).forgetEnded(); });
}

GameState assemble(const std::function<StoredTable(const TableSchema&)>& read) {
    GameState state;
    auto schema = stateSchema().begin();
    forEachField<GameState>(
        [&]<class Row, class Part>(const std::string&, Table<Row> Part::*table) {
            const StoredTable stored = read(*schema++);
            std::vector<Row> rows;
            rows.reserve(stored.rows.size());
            for (const auto& values : stored.rows) rows.push_back(rowOf<Row>(values));
            state.*table = {std::move(rows), stored.lastId};
        });
    indexShips(state);
    return state;
}

} // namespace periplus
