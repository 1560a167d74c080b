#include "core/formats/roster_csv.h"

#include "core/base/algorithm.h"
#include "core/base/limits.h"

#include <boost/algorithm/string.hpp>
#include <csv.h>

#include <functional>
#include <memory>

namespace periplus {
namespace {

using Cells = std::vector<std::string>;
constexpr int mostColumns = 16'384; ///< as a spreadsheet has

struct Rows {
    int line = 1;
    int rowsLine = 1;
    Cells cells;
    std::vector<std::pair<int, Cells>> done;
};

void takeCell(void* bytes, std::size_t size, void* rows) {
    Cells& cells = static_cast<Rows*>(rows)->cells;
    if (countOf(cells) > mostColumns) return;
    std::string text = size == 0 ? "" : std::string(static_cast<const char*>(bytes), size);
    boost::replace_all(text, "\u00A0", " ");
    cells.push_back(boost::trim_copy(text));
}

void endRow(int /*terminator*/, void* context) {
    Rows& rows = *static_cast<Rows*>(context);
    while (!rows.cells.empty() && rows.cells.back().empty()) rows.cells.pop_back();
    if (!rows.cells.empty()) rows.done.emplace_back(rows.rowsLine, std::exchange(rows.cells, {}));
    rows.rowsLine = 0;
}

/// Calls `visit(line, cells)` for each row that is not empty, while it returns true. Returns the
/// line of a quotation that never ends, or 0.
int forEachRow(std::string_view text, char separator,
               const std::function<bool(int, const Cells&)>& visit) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);

    csv_set_delim(&parser, separator);
    csv_set_space_func(&parser, [](unsigned char c) { return int{c == ' '}; });
    Rows rows;
    const auto feed = [&](std::string_view part) {
        csv_parse(&parser, part.data(), part.size(), takeCell, endRow, &rows);
    };
    for (; !text.empty(); ++rows.line) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        if (rows.rowsLine == 0) rows.rowsLine = rows.line;
        feed(text.substr(0, end));
        feed("\n");
        text.remove_prefix(
            std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
        for (const auto& [line, cells] : std::exchange(rows.done, {}))
            if (!visit(line, cells)) return 0;
    }
    return rows.rowsLine;
}

bool isHeader(const Cells& cells) {
    return cells.size() > 1 && std::ranges::any_of(cells, [](const std::string& cell) {
               return sameWords(cell, "kingdom");
           });
}

struct Header {
    char separator = ',';
    int line = 0;
    Cells cells;
};

Header headerOf(const Document& file) {
    constexpr int lastLine = 100;
    Header found{.line = lastLine + 1};
    for (const char separator : {',', ';', '\t'})
        forEachRow(file.text, separator, [&](int line, const Cells& cells) {
            if (line < found.line && isHeader(cells)) found = {separator, line, cells};
            return line < found.line;
        });
    if (found.cells.empty())
        refuse(
            R"({} has no header: a row of column names such as "kingdom", "fleet", "class" and "count", with commas, semicolons or tabs between them.)",
            file.name);
    return found;
}

void nameColumns(Roster& roster, const Cells& header) {
    const auto has = [&](std::string_view name) {
        return std::ranges::any_of(header,
                                   [&](const std::string& cell) { return sameWords(cell, name); });
    };
    if (has("army") || has("units"))
        roster.kind = RosterKind::Armies;
    else if (has("leader") && !has("class") && !has("ship") && !has("count"))
        roster.kind = RosterKind::Leaders;
    const std::array<Cells, 3> needed{
        {{"kingdom", "fleet", "class"}, {"kingdom", "leader"}, {"kingdom", "army", "units"}}};
    const std::array<Cells, 3> optional{{{"ship", "count", "crew", "hull", "port"},
                                         {"office", "score", "land", "age", "fleet"},
                                         {"at", "leader"}}};
    const auto kind = static_cast<std::size_t>(roster.kind);
    Cells known = needed.at(kind);
    known.insert(known.end(), optional.at(kind).begin(), optional.at(kind).end());
    const Cells remarks{"notes", "note", "remarks", "comments", "comment"};
    known.push_back(remarks.front());
    for (const std::string& cell : header) {
        if (std::ranges::any_of(remarks,
                                [&](const std::string& name) { return sameWords(name, cell); })) {
            roster.columns.push_back(remarks.front());
            continue;
        }
        const auto column = std::ranges::find_if(
            known, [&](const std::string& name) { return sameWords(name, cell); });
        if (column == known.end() && !cell.empty())
            refuse(R"(unknown column "{}". A roster of {} has {}.)", cell, nameOf(roster.kind),
                   listed(known));
        if (!cell.empty() && contains(roster.columns, *column))
            refuse(R"(there are two "{}" columns.)", *column);
        roster.columns.push_back(cell.empty() ? "" : *column);
    }
    for (const std::string& name : needed.at(kind))
        if (!has(name)) refuse(R"(a roster of {} needs a "{}" column.)", nameOf(roster.kind), name);
    if (roster.kind == RosterKind::Ships && !has("ship") && !has("count"))
        refuse(R"(a roster of ships needs a "ship" or a "count" column.)");
}

Roster::Line lineOf(const Roster& roster, int number, const Cells& cells) {
    Roster::Line line{number};
    for (int i = 0; i < countOf(cells); ++i) {
        if (cells[i].empty()) continue;
        if (i >= countOf(roster.columns) || roster.columns[i].empty())
            refuse(R"({}, line {}: "{}" is under no column.)", roster.file, number, cells[i]);
        line.cells[roster.columns[i]] = cells[i];
    }
    return line;
}

} // namespace

Roster readRoster(const Document& file) {
    const Header header = headerOf(file);
    Roster roster{file.name};
    within(fmt::format("{}, line {}", file.name, header.line),
           [&] { nameColumns(roster, header.cells); });
    const int unclosed =
        forEachRow(file.text, header.separator, [&](int number, const Cells& cells) {
            if (number > header.line) roster.lines.push_back(lineOf(roster, number, cells));
            if (countOf(roster.lines) > limits::ships)
                refuse("{} has more rows than the limit of {}.", file.name, limits::ships);
            return true;
        });
    if (unclosed != 0)
        refuse("{}, line {}: a quotation mark is never closed.", file.name, unclosed);
    if (roster.lines.empty()) refuse("{} has no rows under its header.", file.name);
    return roster;
}

} // namespace periplus
