#pragma once

// Ram or Die, by Matt Fritz: its numbers, and each roll of its dice.

#include "core/base/bounded.h"
#include "core/battle/order.h"
#include "core/battle/tabletop.h"
#include "core/dice/dice.h"
#include "core/dice/die_table.h"

namespace periplus::battle::ram_or_die {

struct Ramming {
    Chance side;
    Chance bowOrStern;
};
BOOST_DESCRIBE_STRUCT(Ramming, (), (side, bowOrStern))

struct Rules {
    bool asPrinted = true;
    Bounded<1, 8> points;
    Bounded<1, 8> ahead;
    Bounded<1, 8> turn;
    Bounded<1, 8> astern;
    Bounded<1, 8> run;
    Ramming expert;
    Ramming ordinary;
    Bounded<2, 20> boardingDie;
    Bounded<1, 100> stalemateTurns;
};
BOOST_DESCRIBE_STRUCT(Rules, (),
                      (asPrinted, points, ahead, turn, astern, run, expert, ordinary, boardingDie,
                       stalemateTurns))

/// Whether the ram sinks its target.
bool rollRam(const Rules& rules, Crew rammer, Aspect aspect, Dice& dice);

/// Whether the boarder captures the defender. If not, it is captured itself.
bool rollBoarding(const Rules& rules, Crew boarder, Crew defender, Dice& dice);

/// Of a ram with the boarding after a miss or, with no aspect, of a boarding alone.
Prospect oddsOf(const Rules& rules, Crew attacker, Crew target, std::optional<Aspect> aspect);
Prospect oddsOf(const Rules& rules, const Duel& duel);

Tabletop tabletopOf(const Rules& rules);
RollTable tableOf(const Rules& rules, const Die& die);
int throwerOf(const Rules& rules, const Die& die, int side);

} // namespace periplus::battle::ram_or_die
