#pragma once

#include "core/campaign/turn.h"

namespace periplus {

/// The terms of an army's die against a Triban, in its next season there.
std::vector<Factor> siegeFactors(const World& world, const Campaign& state, const Army& army,
                                 TribanId land);

struct Assault {
    bool falls = false;
    bool losesUnit = false;
    bool operator==(const Assault&) const = default;
};
Assault assaultOn(const SiegeRules& rules, int face, int modifier);
Assault rollSiege(const SiegeRules& rules, int modifier, Dice& dice);

/// Blights each occupied Triban, and rolls once for each that is besieged.
void pressSieges(const Turn& turn);

} // namespace periplus
