#pragma once

#include "core/formats/files.h"
#include "core/world/geometry.h"

#include <map>
#include <optional>

namespace periplus {

/// What Periplus takes from an export of Azgaar's Fantasy Map Generator. Points are in its own
/// units, with y to the south.
struct AzgaarWorld {
    struct Cell {
        Line outline;
        Point centre;
        bool isLand = false;
        double height = 0;
        int biome = 0;
        int state = 0; ///< 0 for none
        double people = 0;
    };

    struct Town {
        std::string name;
        Point at;
        int cell = 0;
        bool isPort = false;
        bool isCapital = false;
        double people = 0;
    };

    struct State {
        std::string name;
        std::string colour;
        std::vector<std::string> diplomacy; ///< toward each state, by its number
    };

    struct River {
        std::string name;
        Line line; ///< from the sea up
        double flow = 0;
    };

    std::string name;
    std::vector<Cell> cells;
    // The cells GeoJSON has none of these.
    std::vector<Town> towns;
    std::map<int, State> states;
    std::vector<River> rivers;
};

AzgaarWorld readAzgaar(const Document& file);

} // namespace periplus
