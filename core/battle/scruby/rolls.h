#pragma once

// Each procedure of Scruby that needs no board.

#include "core/battle/fight.h"
#include "core/battle/scruby/rules.h"
#include "core/dice/distribution.h"

namespace periplus::battle::scruby {

/// The column of a die.
enum Column { FirstMove, SecondMove, Stand, Save, Test, Frenzy };

/// One unit's dice against another.
struct Throw {
    int dice = 0;
    int shortfall = 0; ///< figures missing from the last stand
    int bonus = 0;     ///< on each die
    int savedOn = 6;
    int times = 1; ///< for each kill

    /// A die for each stand that those figures fill or begin.
    static Throw by(int figures, int perStand);
    /// A short stand is the first to be left out.
    void enterWoods(const Rules& rules);
    int modifierOf(int die) const { return bonus - (die + 1 == dice ? shortfall : 0); }
};

/// The least face that saves a figure that is not in rout.
int savedOn(const Rules& rules, Armour armour, std::optional<Weapon> weapon = {});

int rollFirstSide(const Rules& rules, Dice& dice);
int rollStand(const Rules& rules, int modifier, Dice& dice);
bool rollKill(const Rules& rules, int savedOn, Dice& dice);
/// The dead may be more than the target has.
Harm rollThrow(const Rules& rules, const Throw& made, Dice& dice);
bool rollMorale(const Rules& rules, int modifiedBase, Dice& dice);
bool rollBerserk(const Rules& rules, Dice& dice);

/// The exact odds of each number of dead.
Distribution killsOf(const Rules& rules, const Throw& made);

} // namespace periplus::battle::scruby
