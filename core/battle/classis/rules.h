#pragma once

// CLASSIS, by Daniele Varelli, in Kepa Lyman's hex form: its numbers, and each roll of its dice.

#include "core/base/bounded.h"
#include "core/battle/order.h"
#include "core/battle/tabletop.h"
#include "core/dice/dice.h"
#include "core/dice/die_table.h"

namespace periplus::battle::classis {

using Factor = Bounded<0, 20>;

struct ShipRules {
    Bounded<1, 20> cf;
    Bounded<1, 10> move;
    bool shoots = false;
};
BOOST_DESCRIBE_STRUCT(ShipRules, (), (cf, move, shoots))

struct Weapon {
    Bounded<1, 20> range;
    Chance ignites;
};
BOOST_DESCRIBE_STRUCT(Weapon, (), (range, ignites))

struct Rules {
    bool asPrinted = true;
    ShipRules bireme;
    ShipRules trireme;
    ShipRules corvus;
    ShipRules quinquereme;
    Factor admiral;
    Bounded<2, 20> die;
    Bounded<1, 250> shipsPerDie;
    Factor slowing;
    Factor turning;
    Factor recoiling;
    bool useGreekFire = false;
    Weapon bolts;
    Weapon greekFire;
    Chance quenched;
    Factor flank;
    Factor support;
    Bounded<1, 10> captureRatio;
    Bounded<1, 10> breaksAtOneIn;
    Bounded<1, 100> stalemateTurns;

    const ShipRules& operator[](ShipClass shipClass) const;
    const Weapon& weapon() const { return useGreekFire ? greekFire : bolts; }
};
BOOST_DESCRIBE_STRUCT(Rules, (),
                      (asPrinted, bireme, trireme, corvus, quinquereme, admiral, die, shipsPerDie,
                       slowing, turning, recoiling, useGreekFire, bolts, greekFire, quenched, flank,
                       support, captureRatio, breaksAtOneIn, stalemateTurns))

enum class Shot { Missed, PutOut, Burnt };
enum class Clash { AttackerWins, DefenderWins, Neither };

/// The side that has the first bound.
int rollFirstSide(const Rules& rules, Dice& dice);
int rollInitiative(const Rules& rules, int ships, Dice& dice);
Shot rollShot(const Rules& rules, Dice& dice);

/// What the rammer adds to its die.
int rammingFactor(const Rules& rules, int cf, Aspect aspect, int supports);
/// The rammer can be sunk only bow to bow. `Neither` becomes a boarding.
Clash rollRam(const Rules& rules, int rammer, int target, Aspect aspect, Dice& dice);

/// Each factor includes the side's extra ships.
Clash rollBoarding(const Rules& rules, int attacker, int defender, Dice& dice);
bool canBoardingEnd(const Rules& rules, int attacker, int defender);

Prospect oddsOfShot(const Rules& rules);
Prospect oddsOfRam(const Rules& rules, int rammer, int target, Aspect aspect);
/// Of one round.
Prospect oddsOfBoarding(const Rules& rules, int attacker, int defender);
Prospect oddsOf(const Rules& rules, const Duel& duel);

Tabletop tabletopOf(const Rules& rules);
RollTable tableOf(const Rules& rules, const Die& die);
int throwerOf(const Rules& rules, const Die& die, int side);

} // namespace periplus::battle::classis
