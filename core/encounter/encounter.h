#pragma once

// A battle that is about to be fought. docs/battles.md describes it as a file.

#include "core/encounter/ship_type.h"

#include <array>

namespace periplus {

/// Flat-topped, from 0, with odd columns half a hex lower.
struct Hex {
    int column = 0;
    int row = 0;

    auto operator<=>(const Hex&) const = default;
};

BOOST_DEFINE_ENUM_CLASS(Terrain, Water, Land)

/// What kind of board to supply, for an encounter that brings none.
BOOST_DEFINE_ENUM_CLASS(Locale, Open, Coast, Strait)

struct Encounter {
    struct Patch {
        Hex hex;
        Terrain is = Terrain::Land;
    };

    struct Board {
        int width = 0;
        int height = 0;
        std::vector<Patch> terrain;
    };

    struct Admiral {
        std::string name;
        int score = 0;
    };

    struct Unit {
        int id = 0;
        std::string name;
        std::string class_; ///< which the ruleset must know
        Crew crew = Crew::Ordinary;
        Hull hull = Hull::Standard;
        bool flagship = false;
        std::string kingdom; ///< of an ally's ship
        std::optional<Hex> hex;
        std::optional<int> facing; ///< 0 is north, counting clockwise
    };

    struct Side {
        std::string name;
        std::string colour;
        std::optional<Admiral> leader;
        std::vector<Unit> units;
    };

    std::string id;
    std::string name;
    std::string summary;
    std::string rules;
    std::string wind;
    Locale locale = Locale::Open;
    std::optional<Board> board;
    std::array<Side, 2> sides; ///< the attacker first
};

} // namespace periplus
