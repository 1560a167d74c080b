#pragma once

// Galley, by "The Dark": its numbers. data/rules.toml says what each means.

#include "core/base/bounded.h"
#include "core/base/enum_map.h"
#include "core/battle/order.h"
#include "core/battle/tabletop.h"
#include "core/dice/die_table.h"
#include "core/dice/notation.h"
#include "core/dice/roll.h"

namespace periplus::battle::galley {

BOOST_DEFINE_ENUM_CLASS(Rate, Bireme, Trireme, Quadrireme, Quinquereme, Hexareme, Septireme,
                        Octeres, Enneres, Deceres)
BOOST_DEFINE_ENUM_CLASS(Marines, Peasants, LightInfantry, Slingers, Bowmen, HeavyInfantry,
                        Crossbowmen, Longbowmen)
BOOST_DEFINE_ENUM_CLASS(Missile, Arbalest, CompositeBow, Longbow, ShortBow, Crossbow, Dart, Javelin,
                        Sling)
BOOST_DEFINE_ENUM_CLASS(Engine, Onager, Ballista)

using Shift = Bounded<-20, 20>;
using Rounds = Bounded<1, 1000>;
using Gold = Bounded<0, 1'000'000>;

constexpr int leastCharisma = 3;
constexpr int mostCharisma = 18;

struct ShipType {
    Bounded<1, 2000> hullPoints;
    Bounded<1, 12> burst;
    Rounds turnsOnceIn;
    Bounded<0, 30> onagers;
    Bounded<0, 30> ballistae;
    Bounded<1, 2000> rowers;
    Bounded<2, 200> sailors;
    Bounded<0, 500> marines;
    Gold cost;
    Bounded<1, 10> banks;
    bool towers = false;
    Amount ram;
};
BOOST_DESCRIBE_STRUCT(ShipType, (),
                      (hullPoints, burst, turnsOnceIn, onagers, ballistae, rowers, sailors, marines,
                       cost, banks, towers, ram))

struct HullType {
    Shift armour;
    Shift burstMorale;
    Bounded<1, 1000> costPercent;
};
BOOST_DESCRIBE_STRUCT(HullType, (), (armour, burstMorale, costPercent))

struct MarineType {
    Bounded<0, 1000> wage;
    Shift armour;
    Shift morale;
    std::optional<Missile> missile;
};
BOOST_DESCRIBE_STRUCT(MarineType, (), (wage, armour, morale, missile))

struct MissileType {
    Bounded<0, 100> short_;
    Bounded<0, 100> medium;
    Bounded<0, 100> long_;
    Amount damage;
};
BOOST_DESCRIBE_STRUCT(MissileType, (), (short_, medium, long_, damage))

struct EngineType : MissileType {
    Bounded<0, 100> nearest;
    Amount strikes;
    Gold cost;
};
BOOST_DESCRIBE_STRUCT(EngineType, (MissileType), (nearest, strikes, cost))

/// How long some number of men take over a task.
struct Gang {
    Bounded<1, 100> men;
    Rounds rounds;
};
BOOST_DESCRIBE_STRUCT(Gang, (), (men, rounds))

struct Rowing {
    Bounded<1, 12> sustained;
    Amount freeBurst;
    Shift eachTest;
    Amount recovery;
    Bounded<0, 12> tired;
    Amount rest;
    EnumMap<Crew, Shift> morale;
    EnumMap<Rank, Bounded<leastCharisma, mostCharisma>> charisma;
    std::vector<Shift> charismaModifiers;
};
BOOST_DESCRIBE_STRUCT(Rowing, (),
                      (sustained, freeBurst, eachTest, recovery, tired, rest, morale, charisma,
                       charismaModifiers))

struct Shooting {
    Shift mediumRange;
    Shift longRange;
    Shift sailors;
    Shift rowerArmour;
    std::vector<Gang> reloading;
    Amount pitch;
    Rounds burnsEvery;
    std::vector<Gang> dousing;
};
BOOST_DESCRIBE_STRUCT(Shooting, (),
                      (mediumRange, longRange, sailors, rowerArmour, reloading, pitch, burnsEvery,
                       dousing))

struct Closing {
    Bounded<1, 12> ramSpeed;
    Bounded<1, 40> ramHitsOn;
    Bounded<1, 100> ramTimes;
    Chance grapples;
    Chance cutsFree;
    Shift crossing;
    Shift bothTests;
    Amount marineBlow;
    Amount sailorBlow;
    Bounded<1, 20> marineLife;
    Bounded<1, 20> sailorLife;
    Shift sailorArmour;
};
BOOST_DESCRIBE_STRUCT(Closing, (),
                      (ramSpeed, ramHitsOn, ramTimes, grapples, cutsFree, crossing, bothTests,
                       marineBlow, sailorBlow, marineLife, sailorLife, sailorArmour))

struct Wages {
    Bounded<0, 1000> rower;
    Bounded<0, 1000> sailor;
    Gold officers;
};
BOOST_DESCRIBE_STRUCT(Wages, (), (rower, sailor, officers))

struct Rules {
    bool asPrinted = true;
    Bounded<2, 20> initiativeDie;
    Bounded<2, 20> attackDie;
    Bounded<1, 40> hitsOn;
    Shift veterans;
    Amount morale;
    Shift failsOn;
    Amount sinking;
    Bounded<0, 50> menPerEngine;
    Rounds stalemateRounds;
    Wages wages;
    Rowing rowing;
    Shooting shooting;
    Closing closing;
    EnumMap<Rate, ShipType> ships;
    EnumMap<Hull, HullType> hulls;
    EnumMap<Marines, MarineType> marines;
    EnumMap<Missile, MissileType> missiles;
    EnumMap<Engine, EngineType> engines;
};
BOOST_DESCRIBE_STRUCT(Rules, (),
                      (asPrinted, initiativeDie, attackDie, hitsOn, veterans, morale, failsOn,
                       sinking, menPerEngine, stalemateRounds, wages, rowing, shooting, closing,
                       ships, hulls, marines, missiles, engines))

void validate(const Rules& rules);

/// Between two fresh ships with standard hulls.
Prospect oddsOf(const Rules& rules, const Duel& duel);

Tabletop tabletopOf(const Rules& rules);
RollTable tableOf(const Rules& rules, const Die& die);
int throwerOf(const Rules& rules, const Die& die, int side);

} // namespace periplus::battle::galley
