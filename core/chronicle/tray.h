#pragma once

// Procedures rolled with no campaign, for the dice tray and the command line.

#include "core/campaign/sea/battle_table.h"
#include "core/campaign/sea/storm.h"

namespace periplus {

/// What a procedure came to, as figures and as a sentence.
template <class Figures>
struct Thrown {
    Figures figures;
    std::string sentence;
};

struct Toll {
    int ships = 0;
    int units = 0;
};

Thrown<Compass> throwWind(const Rules& rules, WindAxis axis, Dice& dice);
Thrown<Toll> throwStorms(const Rules& rules, Exposure exposure, int moves, Dice& dice);
Thrown<Toll> throwWinter(const Rules& rules, int ships, bool withArmy, Dice& dice);
Thrown<Tally> throwSeaBattle(const Rules& rules, const Navies& navies, Dice& dice);

} // namespace periplus
