#pragma once

// Jack Scruby's ancient rules, as George Sivess plays them: their numbers. Lengths are in inches.

#include "core/base/enum_map.h"
#include "core/battle/order.h"
#include "core/battle/tabletop.h"
#include "core/dice/die_table.h"
#include "core/dice/notation.h"
#include "core/dice/roll.h"
#include "core/encounter/troop_type.h"

namespace periplus::battle::scruby {

using Shift = Bounded<-20, 20>;
using Inches = Bounded<0, 200>;
using Percent = Bounded<0, 100>;

constexpr int mostFigures = 1000;

/// The sides of a unit.
BOOST_DEFINE_ENUM_CLASS(Sector, Front, ShieldedFlank, UnshieldedFlank, Rear)
/// When a weapon is used on an enemy that comes into contact.
BOOST_DEFINE_ENUM_CLASS(OnContact, Always, IfCharged, Never)

struct WeaponType {
    Inches range;
    OnContact onContact = OnContact::Never;
    Bounded<1, 4> ranks;
    bool once = false;
    std::optional<Bounded<1, 21>> savedOn;
};
BOOST_DESCRIBE_STRUCT(WeaponType, (), (range, onContact, ranks, once, savedOn))

struct Formation {
    Bounded<1, 20> footStand;
    EnumMap<Armour, Bounded<1, 20>> horseStand;
    Bounded<1, 12> rank;
    Bounded<1, 12> narrowRank;
    Bounded<1, mostFigures> narrowAt;
    Bounded<1, mostFigures> mostLight;
};
BOOST_DESCRIBE_STRUCT(Formation, (), (footStand, horseStand, rank, narrowRank, narrowAt, mostLight))

struct Marching {
    Bounded<1, 10> hex;
    Bounded<1, 100> jogEvery;
    Bounded<0, 20> jog;
    Bounded<1, 20> turning;
    Bounded<1, 4> roughTimes;
    Inches charge;
};
BOOST_DESCRIBE_STRUCT(Marching, (), (hex, jogEvery, jog, turning, roughTimes, charge))

struct Fighting {
    Bounded<1, 10> pipsPerHit;
    EnumMap<Armour, Bounded<1, 21>> savesOn;
    Bounded<1, 21> routersSaveOn;
    Bounded<0, 20> higherGround;
    Bounded<0, 20> horseOnRouters;
    Bounded<1, 10> woodsDivide;
    Chance berserk;
    Bounded<1, 10> berserkTimes;
};
BOOST_DESCRIBE_STRUCT(Fighting, (),
                      (pipsPerHit, savesOn, routersSaveOn, higherGround, horseOnRouters,
                       woodsDivide, berserk, berserkTimes))

struct Weakness {
    Percent under;
    Shift modifier;
};
BOOST_DESCRIBE_STRUCT(Weakness, (), (under, modifier))

struct Morale {
    Percent testsUnder;
    bool testWhenShaken = false;
    bool zeroRouts = false;
    Shift fullStrength;
    std::vector<Weakness> weakened;
    EnumMap<Sector, Shift> attacked;
    Shift higherGround;
    Shift general;
    Inches generalWithin;
    Shift standard;
    Inches standardWithin;
    Shift neighbourRouted;
};
BOOST_DESCRIBE_STRUCT(Morale, (),
                      (testsUnder, testWhenShaken, zeroRouts, fullStrength, weakened, attacked,
                       higherGround, general, generalWithin, standard, standardWithin,
                       neighbourRouted))

struct Rules {
    bool asPrinted = true;
    Bounded<2, 20> die;
    Bounded<1, 100> stalemateTurns;
    Formation formation;
    Marching marching;
    Fighting fighting;
    Morale morale;
    EnumMap<Weapon, WeaponType> weapons;
    TroopTypes troops;
};
BOOST_DESCRIBE_STRUCT(Rules, (),
                      (asPrinted, die, stalemateTurns, formation, marching, fighting, morale,
                       weapons, troops))

void validate(const Rules& rules);

/// What does not change about a unit.
struct Muster {
    TroopType type;
    std::optional<WeaponType> weapon;
    int figures = 0;
    int perStand = 0;
    int frontage = 0; ///< stands
    bool standard = false;
};

/// Refuses a number of figures that the type cannot have. `title` names the unit.
Muster musterFor(const Rules& rules, const TroopType& type, const Encounter::Unit& unit,
                 std::string_view title);

/// Always refuses, since these rules have no ships.
Prospect oddsOf(const Rules& rules, const Duel& duel);

Tabletop tabletopOf(const Rules& rules);
RollTable tableOf(const Rules& rules, const Die& die);
int throwerOf(const Rules& rules, const Die& die, int side);

} // namespace periplus::battle::scruby
