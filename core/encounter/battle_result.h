#pragma once

#include "core/base/reflect.h"

#include <map>

namespace periplus {

/// Who won. The first side is the attacker.
BOOST_DEFINE_ENUM_CLASS(Verdict, First, Second, Draw, Delay)
BOOST_DEFINE_ENUM_CLASS(UnitFate, Survived, Sunk, Burnt, Captured)

constexpr std::optional<int> winnerOf(Verdict verdict) {
    if (verdict == Verdict::First) return 0;
    if (verdict == Verdict::Second) return 1;
    return std::nullopt;
}

constexpr Verdict victoryFor(int side) {
    return side == 0 ? Verdict::First : Verdict::Second;
}

/// How a battle ended, however it was fought.
struct BattleResult {
    Verdict verdict = Verdict::Draw;
    std::map<int, UnitFate> units; ///< by id; a unit that is not listed survived

    UnitFate fateOf(int unit) const {
        const auto found = units.find(unit);
        return found == units.end() ? UnitFate::Survived : found->second;
    }
};

} // namespace periplus
