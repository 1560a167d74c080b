#pragma once

#include "core/battle/board.h"

#include <memory>

namespace periplus::battle {

constexpr int mostUnits = 250;   ///< a side
constexpr int widestBoard = 200; ///< either way
constexpr int openingGap = 12;   ///< hexes between fleets that the engine deploys

/// What does not change during a battle. Units are numbered from 0, the first side's first.
struct Setting {
    struct Entrant {
        Encounter::Unit unit;
        int side = 0;
        ShipClass shipClass = ShipClass::Trireme;
        Cell cell = 0;
        int facing = 0;
    };

    Encounter encounter;
    Board board;
    std::vector<Entrant> entrants;

    /// The number of the unit with an id, or -1.
    int numberOf(int id) const;
};

/// Supplies whatever the encounter leaves out: a board, places, flagships. Refuses one that cannot
/// be fought, and names the unit at fault.
std::shared_ptr<const Setting> prepare(const Encounter& encounter);

} // namespace periplus::battle
