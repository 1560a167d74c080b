#pragma once

#include "core/base/reflect.h"

#include <cstdint>

namespace periplus {

/// What a die is thrown for. Each kind has one table in the rules.
PERIPLUS_DEFINE_LONG_ENUM(
    RollKind,
    (Wind, Storm, Shore, RockyWrecks, ModerateWrecks, GoodWrecks, OpenSeaWrecks, TransportWrecks,
     Quarters, Discovered, DrivenOff, DrivenOffWithArmy, Destroyed, SeaBattle, VictorLosses,
     LoserTransports, CaughtTransports, LeaderFate, RamOrDie, Classis, Galley, Scruby, Free),
    (Supply, LandBattle, LandVictorLosses, Siege, StartingPlace, ArmyValue, ShipValue, NewScore,
     NewAge, Mortality, Succession, FirstRelation, Politician, Tribute, NewCentre, TakenCentre,
     Growth, RouteTurns, EventYear, ChanceEvent, Earthquake, Pirates, Harvest, Silver, GreatLeader,
     Victim, Raid, Invasion, SmallInvasion, MiddlingInvasion, LargeInvasion, NomadPrice, NomadBands,
     NomadBand, NomadMove, BorderRaiders, OwnTable, AskSiege, AskShips, AskDeath, AskEvent,
     Diplomacy, Help, HelpUnits, Omen, Attack, BorderPeace, BorderDefenders, BorderOutcome))

/// The groups in which a player takes rolls over for his own dice.
BOOST_DEFINE_ENUM_CLASS(RollGroup, Wind, Storm, Winter, Battle, Leader, Hexes, Land, Court, Cards)

RollGroup groupOf(RollKind kind);

/// A question to the player is asked, stored and undone as a die is. Its faces are the answers.
constexpr bool isQuestion(RollKind kind) {
    return kind >= RollKind::AskSiege && kind <= RollKind::AskEvent;
}
constexpr int leaveToRules = 1; ///< the first answer to every question

/// A rule's request for one die.
struct Die {
    RollKind kind = RollKind::Free;
    int sides = 6;
    int column = 0;   ///< of a table that has several
    int modifier = 0; ///< what the situation adds to the face
    /// Bit f is set if face f means the same to the rule as face f - 1. Exact odds try only one.
    std::uint64_t alike = 0;

    static constexpr int mostAlikeFaces = 63;

    bool repeats(int face) const { return face <= mostAlikeFaces && ((alike >> face) & 1U) != 0; }
    bool operator==(const Die&) const = default;
};

/// A die that has been thrown.
struct Roll {
    RollKind kind = RollKind::Free;
    int sides = 6;
    int column = 0;
    int modifier = 0;
    int face = 0;
    bool typed = false;
    int rules = 0; ///< the revision that it was thrown under; 0 for those in force

    Die die() const { return {kind, sides, column, modifier}; }
    bool operator==(const Roll&) const = default;
};
BOOST_DESCRIBE_STRUCT(Roll, (), (kind, sides, column, modifier, face, typed, rules))

} // namespace periplus
