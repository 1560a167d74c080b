#pragma once

#include "core/campaign/rules.h"
#include "core/chronicle/phrases.h"

namespace periplus {

enum class Source { Printed, Reading, House };

/// The table behind a die, in words.
struct RollTable {
    /// A run of faces that mean the same.
    struct Row {
        int first = 1;
        int last = 1;
        std::string meaning;

        std::string faces() const;
        bool includes(int face) const { return face >= first && face <= last; }
    };

    std::string title;
    Source source = Source::House;
    std::vector<Row> rows;

    const std::string& meaningOf(int face) const;
};

RollTable tableFor(const Rules& rules, const Phrases& phrases, const Die& die);

/// "The author's rule", "House rule".
std::string_view sourceText(Source source);

/// A column's heading: "3:2".
std::string ratioText(double ratio);

/// One line for a roll: "Storm: D6 shows 1, a storm strikes."
std::string rollText(const Rules& rules, const Phrases& phrases, const Roll& roll);

} // namespace periplus
