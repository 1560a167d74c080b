#pragma once

#include "core/dice/cards.h"

#include <algorithm>
#include <string>
#include <vector>

namespace periplus {

/// Whose rule a roll rests on.
enum class Source { Printed, Reading, House };

/// The table behind a die, in words.
struct RollTable {
    /// A run of faces that mean the same.
    struct Row {
        int first = 1;
        int last = 1;
        std::string meaning;

        std::string faces(int sides) const {
            return faceText(sides, first) + (first == last ? "" : "–" + faceText(sides, last));
        }

        bool includes(int face) const { return face >= first && face <= last; }
    };

    std::string title;
    Source source = Source::House;
    std::vector<Row> rows;

    int sides() const { return rows.empty() ? 0 : rows.back().last; }

    /// `meaningOf(face)` gives the words for each face.
    template <class Meaning>
    static RollTable of(std::string title, Source source, int sides, Meaning meaningOf) {
        RollTable table{std::move(title), source};
        for (int face = 1; face <= sides; ++face) {
            std::string meaning = meaningOf(face);
            if (!table.rows.empty() && table.rows.back().meaning == meaning)
                table.rows.back().last = face;
            else
                table.rows.push_back({face, face, std::move(meaning)});
        }
        return table;
    }

    const std::string& meaningOf(int face) const {
        const auto row = std::ranges::find_if(rows, [&](const Row& r) { return r.includes(face); });
        return rows.at(row - rows.begin()).meaning;
    }
};

} // namespace periplus
