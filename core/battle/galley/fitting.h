#pragma once

// A ship as it leaves the yard: its engines and their arcs, its men and its price.

#include "core/battle/galley/rules.h"

namespace periplus::battle::galley {

enum Bearing { Fore = 1, Starboard = 2, Aft = 4, Port = 8 };

/// Fore and aft are single lines of hexes.
inline Bearing bearingOf(Axial seen) {
    if (seen.across == 0) return seen.down < 0 ? Fore : Aft;
    return seen.across > 0 ? Starboard : Port;
}

struct Mount {
    Engine engine = Engine::Ballista;
    int bearings = 0;
    bool inTower = false;
};

struct Fit {
    ShipType type;
    HullType hull;
    std::vector<Mount> mounts;
    int marines = 0;
    int sailors = 0;
    Marines marineClass = Marines::LightInfantry;
    MarineType marineType;
    int skill = 0; ///< added to each throw to hit
    int burstModifier = 0;
};

/// `leader` is the rank of its side's leader, who commands the flagship. Refuses more engines or
/// men than the deck holds.
Fit fitOut(const Rules& rules, const Encounter::Unit& ship, Rank leader = Rank::None);

const ShipType& typeOf(const Rules& rules, ShipClass shipClass);

/// In gold pieces.
struct Price {
    std::int64_t hulls = 0;
    std::int64_t engines = 0;
    std::int64_t crew = 0; ///< a month, as is the next
    std::int64_t marines = 0;

    std::int64_t cost() const { return hulls + engines; }
    std::int64_t wages() const { return crew + marines; }
    void add(const Rules& rules, const Fit& fit, int ships = 1);
};

} // namespace periplus::battle::galley
