#pragma once

// The numbers of the game. data/rules.toml fills these in, and says what each means.

#include "core/campaign/calendar.h"
#include "core/campaign/realm_rules.h"
#include "core/dice/roll.h"

namespace periplus {

BOOST_DEFINE_ENUM_CLASS(Compass, North, East, South, West)
BOOST_DEFINE_ENUM_CLASS(WindAxis, NorthSouth, EastWest)
BOOST_DEFINE_ENUM_CLASS(Shore, Rocky, Moderate, Good)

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

struct SeaBattleRules : BattleTable {
    Positive shipValue;
    Amount loserTransports;
    Amount caughtTransports;
};
BOOST_DESCRIBE_STRUCT(SeaBattleRules, (BattleTable), (shipValue, loserTransports, caughtTransports))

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

BOOST_DEFINE_ENUM_CLASS(Handling, Auto, Ask, Off)

/// The procedures that are wholly house rules, which the player may settle by rules of his own.
struct Procedures {
    Handling sieges = Handling::Auto;
    Handling shipbuilding = Handling::Auto;
    Handling deaths = Handling::Auto;
    Handling events = Handling::Auto;
};
BOOST_DESCRIBE_STRUCT(Procedures, (), (sieges, shipbuilding, deaths, events))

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
    ArmyRules armies;
    TroopRules troops;
    BattleTable landBattle;
    SiegeRules siege;
    StateRules states;
    CourtRules court;
    DiplomacyRules diplomacy;
    TradeRules trade;
    BlightRules blight;
    ChanceRules chance;
    RaiderRules raiders;
    Procedures procedures;
    std::map<std::string, std::vector<std::string>>
        tables; ///< the player's own: an entry for each face
    Authority authority;
};
BOOST_DESCRIBE_STRUCT(Rules, (),
                      (wind, movement, storm, quarters, beach, seaBattle, leaders, building, armies,
                       troops, landBattle, siege, states, court, diplomacy, trade, blight, chance,
                       raiders, procedures, tables, authority))

/// The dice behind a roll that gives a number, or null.
const Amount* amountFor(const Rules& rules, RollKind kind);
/// The faces behind a roll that gives yes or no, or null.
const Chance* chanceFor(const Rules& rules, RollKind kind);

/// The table behind a battle's die, or null.
const BattleTable* battleTableFor(const Rules& rules, RollKind kind);

/// Whether two sets of rules read a roll in the same way.
bool sameTable(const Rules& a, const Rules& b, RollKind kind);

/// Refuses numbers that are each in bounds but cannot be played together.
void validate(const Rules& rules);

} // namespace periplus
