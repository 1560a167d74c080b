#pragma once

#include "core/battle/board.h"
#include "core/encounter/troop_type.h"

#include <memory>

namespace periplus::battle {

constexpr int mostUnits = 250;   ///< a side
constexpr int widestBoard = 200; ///< either way

/// What does not change during a battle. Units are numbered from 0, the first side's first.
struct Setting {
    struct Entrant {
        Encounter::Unit unit;
        int side = 0;
        ShipClass shipClass = ShipClass::Trireme;
        Cell cell = 0;
        int facing = 0;
        std::optional<TroopType> troops; ///< on land, in place of a ship's class
        bool isListed = true;            ///< in the encounter; the engine may supply a general

        /// Marsh is closed to horse and heavy foot.
        bool mayEnter(Terrain ground) const {
            if (!troops || ground == Terrain::Water) return !troops && ground == Terrain::Water;
            return ground != Terrain::Marsh ||
                   (!troops->isMounted() && troops->armour != Armour::Heavy);
        }
    };

    Encounter encounter;
    Element element = Element::Sea;
    Board board;
    std::vector<Entrant> entrants;
    std::array<int, 2> generals{-1, -1}; ///< units that do not fight

    /// The number of the unit with an id, or -1.
    int numberOf(int id) const;
};

/// A unit as a refusal names it.
std::string titleOf(const Encounter::Unit& unit);

/// Supplies whatever the encounter leaves out: a board, places, flagships, generals. Refuses one
/// that cannot be fought, and names the unit at fault.
std::shared_ptr<const Setting> prepare(const Encounter& encounter, Element element,
                                       const TroopTypes& types);

} // namespace periplus::battle
