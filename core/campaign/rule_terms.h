#pragma once

// What the rules of the sea and of the land are both made of.

#include "core/base/bounded.h"
#include "core/base/reflect.h"
#include "core/dice/notation.h"
#include "core/encounter/ship_type.h"

namespace periplus {

using Count = Bounded<0, 1000>;
using Positive = Bounded<1, 1000>;
using Modifier = Bounded<-1000, 1000>;

/// What a leader's rank is worth.
struct ByRank {
    Count famous;
    Count legendary;

    int operator[](Rank rank) const {
        if (rank == Rank::None) return 0;
        return rank == Rank::Famous ? famous : legendary;
    }
};
BOOST_DESCRIBE_STRUCT(ByRank, (), (famous, legendary))

/// One entry of a battle table, written "L6", "S8", "D3" or "BW".
struct BattleCell {
    enum class Kind { Larger, Smaller, Draw, Delay };

    Kind kind = Kind::Delay;
    int losses = 0;

    static BattleCell parse(std::string_view text);
    std::string text() const;
    bool operator==(const BattleCell&) const = default;
};

struct BattleTable {
    ByRank leaderValue;
    std::vector<double> ratios;
    std::vector<std::vector<BattleCell>> rows;
    Amount victorLosses;
    Count victorKeeps;
    bool limitVictorLosses = false;
};
BOOST_DESCRIBE_STRUCT(BattleTable, (),
                      (leaderValue, ratios, rows, victorLosses, victorKeeps, limitVictorLosses))

} // namespace periplus
