#pragma once

// Each procedure of Galley that needs no board.

#include "core/battle/fight.h"
#include "core/battle/galley/fitting.h"
#include "core/dice/set_die.h"

namespace periplus::battle::galley {

/// The column of a die.
enum Throw {
    FirstInitiative,
    SecondInitiative,
    FreeBurst,
    RowersMorale,
    Recovery,
    Rest,
    Shot,
    Blow,
    Damage,
    Struck,
    Ram,
    RamDamage,
    Grapple,
    Cut,
    MeleeMorale,
    Sinking
};

/// Never below 0.
inline int roll(const Amount& amount, Throw column, Dice& dice) {
    return std::max(0, dice.sum(RollKind::Galley, amount, column));
}

/// The modifier includes the target's armour, as a minus.
inline bool rollHit(const Rules& rules, Throw column, int modifier, Dice& dice) {
    return dice.reaches({RollKind::Galley, rules.attackDie, column, modifier}, rules.hitsOn, true);
}

bool rollMorale(const Rules& rules, Throw column, int modifier, Dice& dice);
bool rollRamHit(const Rules& rules, int armour, Dice& dice);
/// The hull points that it takes, or 0 for a miss.
int rollRam(const Rules& rules, const Fit& rammer, const Fit& target, Dice& dice);

/// None if the weapon cannot be used at that range.
inline std::optional<int> rangeModifier(const Rules& rules, const MissileType& weapon, int range) {
    if (range > weapon.long_) return std::nullopt;
    if (range <= weapon.short_) return 0;
    return range <= weapon.medium ? rules.shooting.mediumRange : rules.shooting.longRange;
}

/// The rounds that some men need, or none if they are too few.
std::optional<int> roundsFor(const std::vector<Gang>& gangs, int men);

/// The state of a ship's rowers.
struct Stroke {
    bool bursting = false;
    int freeRounds = 0;
    int tests = 0;
    int rest = 0;  ///< rounds until a pause ends the burst
    int tired = 0; ///< rounds, counting this one

    auto operator<=>(const Stroke&) const = default;
};
BOOST_DESCRIBE_STRUCT(Stroke, (), (bursting, freeRounds, tests, rest, tired))

/// One round of burst. Returns whether the rowers make it.
bool rollBurst(const Rules& rules, Stroke& stroke, int modifier, Dice& dice);
/// A round with no burst in it. Returns the rounds of rest needed, if that was diced now.
int ease(const Rules& rules, Stroke& stroke, Dice& dice);

/// Of a ship whose full speed is `full`.
int speedOf(const Rules& rules, const ShipType& type, int full, int hullPoints, int rowers,
            bool tired);

/// The men on a deck.
struct Company {
    int marines = 0;
    int sailors = 0;
    int wound = 0; ///< of the next to fall

    int men() const { return marines + sailors; }
    int armour(const Rules& rules, const Fit& fit) const {
        return marines > 0 ? fit.marineType.armour : rules.closing.sailorArmour;
    }
    auto operator<=>(const Company&) const = default;
};
BOOST_DESCRIBE_STRUCT(Company, (), (marines, sailors, wound))

/// Marines fall first. Returns whether a man died.
bool hurt(const Rules& rules, Company& company, int damage);

/// One man's blow at a deck.
void rollBlow(const Rules& rules, bool byMarine, int modifier, const Fit& foeFit, Company& foe,
              Harm& harm, Dice& dice);

/// Of a deck's blows at another.
inline int blowModifier(const Rules& rules, const Fit& striker, bool strikerCrosses,
                        bool foeCrosses) {
    return striker.skill + rules.closing.crossing * (int{strikerCrosses} - int{foeCrosses});
}

/// A deck's morale in one fight.
struct Nerve {
    int began = 0; ///< men; 0 before the fight
    bool bloodied = false;
    bool halved = false;
};
BOOST_DESCRIBE_STRUCT(Nerve, (), (began, bloodied, halved))

/// Tests at the first death and at half lost. Returns whether it holds, or none if no test is due.
std::optional<bool> rollNerve(const Rules& rules, const Fit& fit, int men, Nerve& nerve,
                              Dice& dice);

} // namespace periplus::battle::galley
