#pragma once

// The numbers of the game. data/rules.toml fills these in, and says what each means.

#include "core/base/bounded.h"
#include "core/campaign/calendar.h"
#include "core/dice/notation.h"
#include "core/dice/roll.h"

namespace periplus {

BOOST_DEFINE_ENUM_CLASS(Compass, North, East, South, West)
BOOST_DEFINE_ENUM_CLASS(WindAxis, NorthSouth, EastWest)
BOOST_DEFINE_ENUM_CLASS(Shore, Rocky, Moderate, Good)
BOOST_DEFINE_ENUM_CLASS(Rank, None, Famous, Legendary)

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

struct WindRules {
    std::vector<Compass> northSouth;
    std::vector<Compass> eastWest;

    const std::vector<Compass>& operator[](WindAxis axis) const {
        return axis == WindAxis::NorthSouth ? northSouth : eastWest;
    }
};
BOOST_DESCRIBE_STRUCT(WindRules, (), (northSouth, eastWest))

struct MovementRules {
    Bounded<1, 12> movesPerSeason;
    Positive points;
    Positive withWind;
    Positive acrossWind;
    Positive againstWind;
    Bounded<0, 90> arc;
};
BOOST_DESCRIBE_STRUCT(MovementRules, (),
                      (movesPerSeason, points, withWind, acrossWind, againstWind, arc))

struct StormRules {
    std::vector<Season> seasons;
    Chance strikes;
    std::vector<Shore> shores;
    Amount rocky;
    Amount moderate;
    Amount good;
    Amount openSea;
    Amount transports;
};
BOOST_DESCRIBE_STRUCT(StormRules, (),
                      (seasons, strikes, shores, rocky, moderate, good, openSea, transports))

struct QuartersRules {
    Bounded<2, 60> die;
    Modifier staysOn;
    Positive tribansPerPoint;
    Count mostForDistance;
    ByRank leader;
    Modifier armyAshore;
    Count threatRange;
    Modifier strongerEnemy;
    Modifier anyEnemy;
};
BOOST_DESCRIBE_STRUCT(QuartersRules, (),
                      (die, staysOn, tribansPerPoint, mostForDistance, leader, armyAshore,
                       threatRange, strongerEnemy, anyEnemy))

struct BeachRules {
    Positive shipsPerPlace;
    Count places;
    Chance discovered;
    Chance drivenOff;
    Chance drivenOffWithArmy;
    Chance destroyed;
};
BOOST_DESCRIBE_STRUCT(BeachRules, (),
                      (shipsPerPlace, places, discovered, drivenOff, drivenOffWithArmy, destroyed))

/// One entry of the sea battle table, written "L6", "S8", "D3" or "BW".
struct BattleCell {
    enum class Kind { Larger, Smaller, Draw, Delay };

    Kind kind = Kind::Delay;
    int losses = 0;

    static BattleCell parse(std::string_view text);
    std::string text() const;
    bool operator==(const BattleCell&) const = default;
};

struct SeaBattleRules {
    Positive shipValue;
    ByRank leaderValue;
    std::vector<double> ratios;
    std::vector<std::vector<BattleCell>> rows;
    Amount victorLosses;
    Count victorKeeps;
    bool limitVictorLosses = false;
    Amount loserTransports;
    Amount caughtTransports;
};
BOOST_DESCRIBE_STRUCT(SeaBattleRules, (),
                      (shipValue, leaderValue, ratios, rows, victorLosses, victorKeeps,
                       limitVictorLosses, loserTransports, caughtTransports))

struct LeaderRules {
    ByRank score;
    ByRank extraShips;
    Modifier victory;
    Modifier victoryOfSmaller;
    Modifier draw;
    Modifier defeat;
    Chance drowns;
};
BOOST_DESCRIBE_STRUCT(LeaderRules, (),
                      (score, extraShips, victory, victoryOfSmaller, draw, defeat, drowns))

struct BuildingRules {
    Count shipsPerPort;
    Count unitsPerTriban;
    bool muster = true;
};
BOOST_DESCRIBE_STRUCT(BuildingRules, (), (shipsPerPort, unitsPerTriban, muster))

/// The rolls that are the author's own, or our reading of him. Any other is a house rule.
struct Authority {
    std::vector<RollKind> printed;
    std::vector<RollKind> reading;
};
BOOST_DESCRIBE_STRUCT(Authority, (), (printed, reading))

struct Rules {
    WindRules wind;
    MovementRules movement;
    StormRules storm;
    QuartersRules quarters;
    BeachRules beach;
    SeaBattleRules seaBattle;
    LeaderRules leaders;
    BuildingRules building;
    Authority authority;
};
BOOST_DESCRIBE_STRUCT(Rules, (),
                      (wind, movement, storm, quarters, beach, seaBattle, leaders, building,
                       authority))

/// The dice behind a roll that gives a number, or null.
const Amount* amountFor(const Rules& rules, RollKind kind);
/// The faces behind a roll that gives yes or no, or null.
const Chance* chanceFor(const Rules& rules, RollKind kind);

/// Whether two sets of rules read a roll in the same way.
bool sameTable(const Rules& a, const Rules& b, RollKind kind);

/// Refuses numbers that are each in bounds but cannot be played together.
void validate(const Rules& rules);

} // namespace periplus
