#pragma once

#include "core/battle/galley/rolls.h"

namespace periplus::battle::galley {

double chanceToHit(const Rules& rules, int modifier);
double chanceToHold(const Rules& rules, int moraleModifier);

/// How many rounds a fresh crew can burst, with that modifier on its first test.
double meanBurst(const Rules& rules, int modifier);

Prospect oddsOfRam(const Rules& rules, const Fit& rammer, const Fit& target, int hullPoints);

/// A deck as a round of melee finds it.
struct Deck {
    const Fit& fit;
    Company company;
    Nerve nerve;
};

double meanDead(const Rules& rules, const Deck& deck, const Company& strikers, int modifier);

/// Of the round in which one deck crosses to another, with no third ship in it.
Prospect oddsOfBoarding(const Rules& rules, const Deck& boarder, const Deck& defender);

} // namespace periplus::battle::galley
