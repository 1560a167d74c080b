#pragma once

#include "core/base/reflect.h"
#include "core/formats/files.h"

#include <map>

namespace periplus {

BOOST_DEFINE_ENUM_CLASS(RosterKind, Ships, Leaders, Armies)

/// A spreadsheet of forces, with every cell still text.
struct Roster {
    struct Line {
        int number = 0;
        std::map<std::string, std::string> cells; ///< by column; the empty ones are left out

        bool has(const std::string& column) const { return cells.contains(column); }
        std::string operator[](const std::string& column) const {
            return has(column) ? cells.at(column) : "";
        }
    };

    std::string file;
    RosterKind kind = RosterKind::Ships;
    std::vector<std::string> columns;
    std::vector<Line> lines;
};

/// From UTF-8. The header is the first row with a "kingdom" column, and it settles the separator.
Roster readRoster(const Document& file);

} // namespace periplus
