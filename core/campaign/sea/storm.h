#pragma once

#include "core/campaign/turn.h"

#include <span>

namespace periplus {

BOOST_DEFINE_ENUM_CLASS(Waters, Coastal, Open, Sheltered)

/// What one move puts at risk.
struct Exposure {
    Season season = Season::Spring;
    Waters waters = Waters::Coastal;
    int ships = 0;
    int units = 0;
};

struct Storm {
    enum class Weather { NotRolled, Fair, Struck };

    Weather weather = Weather::NotRolled;
    std::optional<Shore> shore;
    int ships = 0; ///< lost
    int units = 0; ///< lost
};

Storm rollStorm(const StormRules& rules, const Exposure& exposure, Dice& dice);

/// Where a storm would find a fleet: the last sea Triban of its path, or none.
TribanId stormWater(const Map& map, std::span<const TribanId> path);
Waters watersOf(const Map& map, std::span<const TribanId> path);

Exposure exposureOf(const Map& map, const Campaign& state, const Fleet& fleet,
                    std::span<const TribanId> path);

/// Takes a storm's toll of a fleet, and returns whether anything of it is left.
bool sufferStorm(const Turn& turn, FleetId fleet, TribanId where, const Storm& storm);

} // namespace periplus
