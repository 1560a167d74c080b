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

BOOST_DEFINE_ENUM_CLASS(Element, Sea, Land)
BOOST_DEFINE_ENUM_CLASS(Terrain, Water, Land, Hill, Woods, Marsh)

/// What kind of board to supply, for an encounter that brings none.
BOOST_DEFINE_ENUM_CLASS(Locale, Open, Coast, Strait, Forest, Desert, Mountain)

/// What only one ruleset needs to know of a unit. Whatever is left out is as usual for its class.
struct Extra {
    std::optional<int> onagers;
    std::optional<int> ballistae;
    std::optional<int> marines;
    std::optional<int> sailors;
    std::optional<std::string> marineType;
    std::optional<std::string> missile;
    std::optional<bool> veterans;
    std::optional<int> charisma;
    std::optional<bool> standard;

    bool operator==(const Extra&) const = default;
};
BOOST_DESCRIBE_STRUCT(Extra, (),
                      (onagers, ballistae, marines, sailors, marineType, missile, veterans,
                       charisma, standard))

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
        Rank rank = Rank::None; ///< follows from the score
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
        std::optional<int> facing;  ///< 0 is north, counting clockwise
        std::optional<int> figures; ///< on land
        Extra extra;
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

    /// As its first unit has it.
    Element element() const {
        return sides[0].units.empty() || named<ShipClass>(sides[0].units[0].class_) ? Element::Sea
                                                                                    : Element::Land;
    }
};

} // namespace periplus
