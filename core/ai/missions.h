#pragma once

#include "core/ai/mission.h"
#include "core/campaign/action.h"
#include "core/campaign/view.h"
#include "core/odds/sea_odds.h"

namespace periplus {

inline double costOf(const Risk& risk) {
    return risk.ships.mean() + unitWorth * risk.units.mean();
}

/// Everything that the fleet might sensibly do. There is always something.
std::vector<Mission> missionsFor(const View& view, const Fleet& fleet);

/// The largest that can carry an invasion, or null.
const Fleet* mainFleetOf(const View& view);
/// Whether the army is strong enough, the fleet large enough, and there is a coast to land on.
bool isFitToInvade(const View& view, const Fleet& escort, const Army& army);
/// An army of the kingdom's that has nothing to do on land.
bool wantsPassage(const View& view, const Army& army);

/// An invasion sails in spring or summer, and behind enough ships.
bool canEscort(const View& view, const Fleet& fleet, const Army& army);

} // namespace periplus
