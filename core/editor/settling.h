#pragma once

// Peopling a bare map with kingdoms.

#include "core/editor/namer.h"
#include "core/formats/scenario.h"

namespace periplus {

/// A kingdom's land, the capital first.
struct Claim {
    std::string name;
    std::string colour; ///< if it is none, the kingdom is given one
    std::vector<TribanId> lands;
};

/// Capitals at ports that are well apart, each with the land round it. Refuses if there are too few
/// ports.
std::vector<Claim> claimLand(const Map& map, int kingdoms, Namer& namer, Stream& lots);

/// Dices each kingdom's values, leaders and forces, and joins the capitals by trade routes.
Scenario settle(const World& world, const std::vector<Claim>& claims, Namer& namer, Stream& lots);

/// Colours that stay apart, for any number of kingdoms, from 0.
std::string colourFor(int kingdom);

} // namespace periplus
