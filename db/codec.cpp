#include "db/codec.h"

#include "core/base/algorithm.h"
#include "core/formats/json.h"

namespace periplus::db {
namespace {

void appendValue(std::string& out, const Value& value) {
    std::visit(Overloaded{[&](std::monostate) { out += "null"; },
                          [&](std::int64_t number) { out += std::to_string(number); },
                          [&](const std::string& text) { out += Json(text).dump(); }},
               value);
}

/// Written straight to text, because a step's changes are most of what a season costs to store.
void appendCells(std::string& out, const Change& change, Value Change::Cell::*side) {
    out += '{';
    for (const Change::Cell& cell : change.cells) {
        out += out.back() == '{' ? "\"" : ",\"";
        out += stateSchema()[change.table].columns[cell.column].name;
        out += "\":";
        appendValue(out, cell.*side);
    }
    out += '}';
}

Value valueOf(const Json& json) {
    if (json.is_null()) return {};
    return json.is_string() ? Value(json.get<std::string>()) : Value(json.get<std::int64_t>());
}

template <class Named>
int placeOf(const std::vector<Named>& all, const std::string& name) {
    const auto found = std::ranges::find(all, name, &Named::name);
    if (found == all.end()) refuse(R"(its history names an unknown "{}")", name);
    return static_cast<int>(found - all.begin());
}

template <class Read>
auto decode(const std::string& text, Read read) {
    return within("The campaign is damaged", [&] {
        try {
            return read(parseJson({"its history", text}));
        } catch (const Json::exception& error) {
            refuse("in its history, {}", causeOf(error));
        }
    });
}

} // namespace

std::string encode(const std::vector<Change>& changes) {
    std::string out = "[";
    for (const Change& change : changes) {
        out += fmt::format(R"({}["{}",{},)", out.size() > 1 ? "," : "",
                           stateSchema()[change.table].name, change.id);
        if (change.isNew)
            out += "null";
        else
            appendCells(out, change, &Change::Cell::before);
        out += ',';
        appendCells(out, change, &Change::Cell::after);
        out += ']';
    }
    return out + ']';
}

std::string encode(const Event& event) {
    return toJson(event, Fields::NotDefault).dump();
}

std::string encode(const Settings& settings) {
    return toJson(settings).dump();
}

std::vector<Change> decodeChanges(const std::string& text) {
    return decode(text, [](const Json& json) {
        std::vector<Change> changes;
        for (const Json& row : json) {
            const Json& before = row.at(2);
            Change change{placeOf(stateSchema(), row.at(0)), row.at(1), before.is_null()};
            for (const auto& cell : row.at(3).items())
                change.cells.push_back({placeOf(stateSchema()[change.table].columns, cell.key()),
                                        change.isNew ? Value() : valueOf(before.at(cell.key())),
                                        valueOf(cell.value())});
            changes.push_back(std::move(change));
        }
        return changes;
    });
}

Event decodeEvent(const std::string& kind, const std::string& facts) {
    return decode(facts, [&](const Json& json) {
        const auto& kinds = allEventKinds();
        const auto found =
            std::ranges::find_if(kinds, [&](EventKind k) { return nameOf(k) == kind; });
        if (found == kinds.end()) refuse(R"(its log has an unknown event, "{}")", kind);
        auto event = fromJson<Event>(json);
        event.kind = *found;
        return event;
    });
}

Settings decodeSettings(const std::string& text) {
    return decode(text, fromJson<Settings>);
}

} // namespace periplus::db
