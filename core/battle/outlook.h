#pragma once

// What a ruleset tells the player about a battle and its units. None of it is a rule.

#include <string>
#include <vector>

namespace periplus::battle {

/// The present phase.
struct Situation {
    struct Gauge {
        std::string name;
        int side = 0;
        int value = 0;
        int outOf = 0;
    };

    std::string_view phase;
    std::string_view hint;
    std::string_view finish;
    std::string_view pass; ///< empty if passing is not allowed
    std::vector<Gauge> gauges;
};

/// What can be seen of a unit on the board.
struct Condition {
    int left = 0; ///< hull points or figures, where the rules count any
    int whole = 0;
    int perStand = 0; ///< figures
    int frontage = 0; ///< stands
    int lashedTo = -1;
    bool burning = false;
    bool tired = false;
    bool berserk = false;
    bool failing = false; ///< sinking, or in rout

    auto operator<=>(const Condition&) const = default;
};

/// A line of a unit's sheet. One with a `whole` is also a gauge, or boxes to tick on paper.
struct SheetLine {
    std::string name;
    std::string value;
    int left = 0;
    int whole = 0;
    bool isPassing = false; ///< a state of the moment, which a printed sheet leaves out
};

/// Where a unit's weapons bear: clockwise from one hexside to another, counted from its facing.
struct Arc {
    int firstSide = 0;
    int lastSide = 0;
    int nearest = 0; ///< hexes
    int farthest = 0;
    std::string label;
};

} // namespace periplus::battle
