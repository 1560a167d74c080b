#pragma once

// Building a fleet to a budget.

#include "core/battle/galley/fitting.h"

namespace periplus::battle::galley {

/// Some ships that are all alike.
struct Batch {
    int count = 1;
    ShipClass shipClass = ShipClass::Trireme;
    Hull hull = Hull::Standard;
    Crew crew = Crew::Ordinary;
    int onagers = 0;
    int ballistae = 0; ///< marines fill the room of any engines left ashore
    Marines marines = Marines::LightInfantry;

    /// With all its engines.
    static Batch of(const Rules& rules, ShipClass shipClass);
    Encounter::Unit ship() const;
};

Price priceOf(const Rules& rules, const std::vector<Batch>& fleet);

/// The most ships that one batch could have, with the rest as they are.
int mostAffordable(const Rules& rules, std::vector<Batch> fleet, int batch, std::int64_t budget);

/// Numbered from `firstId`, and named after their class and their side. Refuses a fleet that is
/// empty or over its budget.
std::vector<Encounter::Unit> launch(const Rules& rules, const std::vector<Batch>& fleet,
                                    std::int64_t budget, const std::string& side, int firstId);

/// "13,000 gp".
std::string goldText(std::int64_t gold);

} // namespace periplus::battle::galley
