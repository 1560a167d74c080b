#pragma once

#include "core/base/reflect.h"

#include <array>
#include <map>

namespace periplus {

/// Who won. The first side is the attacker.
BOOST_DEFINE_ENUM_CLASS(Verdict, First, Second, Draw, Delay)
/// The last two are for the board alone: a result gives a land unit's dead.
BOOST_DEFINE_ENUM_CLASS(UnitFate, Survived, Sunk, Burnt, Captured, Destroyed, Fled)

BOOST_DEFINE_ENUM_CLASS(AdmiralFate, Survived, Killed, Captured)

/// The winner gets its own captured ships back.
constexpr bool isLostForGood(UnitFate fate, bool won) {
    return fate == UnitFate::Captured ? !won : fate != UnitFate::Survived;
}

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

    std::array<std::optional<AdmiralFate>, 2>
        leaders;                    ///< where none is given, the campaign decides
    std::string encounter;          ///< its id
    std::map<int, int> figuresLost; ///< on land, in place of `units`, and before any recover

    UnitFate fateOf(int unit) const {
        const auto found = units.find(unit);
        return found == units.end() ? UnitFate::Survived : found->second;
    }
};

} // namespace periplus
