#pragma once

#include "core/encounter/battle_result.h"

#include <algorithm>

namespace periplus {

/// One side's part of the result form.
struct TableSide {
    int lost = 0; ///< in totals: models sunk, or figures dead
    int captured = 0;
    std::optional<AdmiralFate> leader;

    bool operator==(const TableSide&) const = default;
};
BOOST_DESCRIBE_STRUCT(TableSide, (), (lost, captured, leader))

/// A battle that is out on the player's table, and its result form as far as he has got. It is
/// outside undo.
struct TableGame {
    std::string encounter; ///< its id
    std::string rules;
    int models = 0; ///< 0 for one to each unit

    std::optional<Verdict> verdict;
    bool inTotals = false;
    std::vector<UnitFate> fates; ///< by model; any past the end survived
    std::vector<int> dead;
    TableSide first;
    TableSide second;
    int report = 0; ///< a note, which is kept out of the diary until the result is entered

    const TableSide& side(int number) const { return number == 0 ? first : second; }
    TableSide& side(int number) { return number == 0 ? first : second; }
    /// Whether any loss is written down, which a change of scale would make wrong.
    bool hasLosses() const {
        return first.lost + first.captured + second.lost + second.captured > 0 ||
               std::ranges::any_of(dead, [](int figures) { return figures > 0; }) ||
               std::ranges::any_of(fates, [](UnitFate fate) { return fate != UnitFate::Survived; });
    }
    bool operator==(const TableGame&) const = default;
};
BOOST_DESCRIBE_STRUCT(TableGame, (),
                      (encounter, rules, models, verdict, inTotals, fates, dead, first, second,
                       report))

} // namespace periplus
