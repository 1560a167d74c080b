#pragma once

// The numbers of armies, courts and the long years. data/rules.toml says what each means.

#include "core/campaign/rule_terms.h"
#include "core/encounter/recovery.h"

#include <map>

namespace periplus {

BOOST_DEFINE_ENUM_CLASS(Heir, Conquered, Colleague, Newcomer)
BOOST_DEFINE_ENUM_CLASS(CentreFate, Moves, Stays, Destroyed)
BOOST_DEFINE_ENUM_CLASS(Happening, Plague, Famine, Earthquake, Death, CivilWar, Pirates, Harvest,
                        Silver, GreatLeader, Marriage)
BOOST_DEFINE_ENUM_CLASS(HostSize, Small, Middling, Large)
BOOST_DEFINE_ENUM_CLASS(Wandering, Right, Straight, Left, Stay, Home)

using Sides = Bounded<2, 20>;

struct ArmyRules {
    Bounded<1, 20> move;
    Count fieldStrength;
    Positive mostInBattle;
    Positive regularValue;
    Count militiaValue;
    Positive large;
    Count largeOutOfSupply;
    Sides supplyDie;
    std::vector<Count> supplyLosses;
};
BOOST_DESCRIBE_STRUCT(ArmyRules, (),
                      (move, fieldStrength, mostInBattle, regularValue, militiaValue, large,
                       largeOutOfSupply, supplyDie, supplyLosses))

/// A unit of an army list, written "30 hastati".
struct Levy {
    int figures = 0;
    std::string type;

    static Levy parse(std::string_view text);
    std::string text() const { return std::to_string(figures) + ' ' + type; }
};

/// What armies are made of, when a battle is fought with figures.
struct TroopRules {
    Recovery recovery;
    Positive standardEvery;
    Levy militia;
    std::string usual;
    std::string invaders;
    std::string nomads;
    std::map<std::string, std::vector<Levy>> lists;
};
BOOST_DESCRIBE_STRUCT(TroopRules, (),
                      (recovery, standardEvery, militia, usual, invaders, nomads, lists))

struct SiegeRules {
    Sides die;
    Modifier fallsOn;
    Modifier perSeason;
    Modifier warrior;
    Modifier capital;
    Modifier openPort;
    Count losesUnitOn;
    Count points;
};
BOOST_DESCRIBE_STRUCT(SiegeRules, (),
                      (die, fallsOn, perSeason, warrior, capital, openPort, losesUnitOn, points))

struct StateRules {
    Amount armyValue;
    Amount shipValue;
    Positive conqueredYieldsOneIn;
    Bounded<0, 20> sight;
    Count seasonsRemembered;
};
BOOST_DESCRIBE_STRUCT(StateRules, (),
                      (armyValue, shipValue, conqueredYieldsOneIn, sight, seasonsRemembered))

struct CourtRules {
    Count poor;
    Count reliable;
    Count exceptional;
    Amount newScore;
    Amount newAge;
    Count peacePoints;
    Positive checkYears;
    Sides deathDie;
    Count oldAge;
    Positive ageBand;
    std::vector<Count> diesOn;
    std::vector<Heir> succession;
};
BOOST_DESCRIBE_STRUCT(CourtRules, (),
                      (poor, reliable, exceptional, newScore, newAge, peacePoints, checkYears,
                       deathDie, oldAge, ageBand, diesOn, succession))

struct DiplomacyRules {
    std::vector<Bounded<0, 6>> start;
    Count seaReach;
    bool onlyAtChecks = false;
    Chance politician;
    std::vector<Bounded<0, 20>> helpCards;
    Bounded<0, 20> moreCards;
    Amount tribute;
    Count tributeYears;
    Count alliesEarn;
};
BOOST_DESCRIBE_STRUCT(DiplomacyRules, (),
                      (start, seaReach, onlyAtChecks, politician, helpCards, moreCards, tribute,
                       tributeYears, alliesEarn))

struct TradeRules {
    Chance newCentre;
    Count newRoutes;
    std::vector<CentreFate> takenCentre;
    Chance routeTurns;
    Chance growth;
    Count routePoints;
    Count centrePoints;
    Positive pointsPerCard;
};
BOOST_DESCRIBE_STRUCT(TradeRules, (),
                      (newCentre, newRoutes, takenCentre, routeTurns, growth, routePoints,
                       centrePoints, pointsPerCard))

struct BlightRules {
    Count siege;
    Count occupation;
    Count civilWarTimes;
    Count battle;
    Count tribute;
    Count poorRule;
    Count shed;
    Count perCard;
    Positive desolate;
};
BOOST_DESCRIBE_STRUCT(BlightRules, (),
                      (siege, occupation, civilWarTimes, battle, tribute, poorRule, shed, perCard,
                       desolate))

struct ChanceRules {
    Positive decade;
    Positive drawYear;
    std::vector<Bounded<0, 20>> cards;
    Amount year;
    std::vector<Happening> events;
    Count plague;
    Count famine;
    Amount earthquake;
    Positive secedesOneIn;
    Amount pirates;
    Amount harvest;
    Amount silver;
    Amount greatLeader;
    Count marriage;
};
BOOST_DESCRIBE_STRUCT(ChanceRules, (),
                      (decade, drawYear, cards, year, events, plague, famine, earthquake,
                       secedesOneIn, pirates, harvest, silver, greatLeader, marriage))

struct RaiderRules {
    Bounded<0, 13> attacksUpTo;
    Amount raid;
    std::vector<HostSize> invasions;
    Amount smallInvasion;
    Amount middlingInvasion;
    Amount largeInvasion;
    Amount nomadPrice;
    Amount nomadBands;
    Amount nomadBand;
    Count nomadsMore;
    Positive nomadsPerTriban;
    std::vector<Wandering> nomadMoves;
    std::vector<Count> borderRaiders;
};
BOOST_DESCRIBE_STRUCT(RaiderRules, (),
                      (attacksUpTo, raid, invasions, smallInvasion, middlingInvasion, largeInvasion,
                       nomadPrice, nomadBands, nomadBand, nomadsMore, nomadsPerTriban, nomadMoves,
                       borderRaiders))

} // namespace periplus
