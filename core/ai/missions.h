#pragma once

#include "core/campaign/action.h"
#include "core/campaign/view.h"
#include "core/odds/sea_odds.h"

namespace periplus {

/// What an army unit is worth to the computer, in ships.
constexpr double unitWorth = 0.7;

inline double costOf(const Risk& risk) {
    return risk.ships.mean() + unitWorth * risk.units.mean();
}

/// An order, and what it is expected to gain, in ships.
struct Mission {
    Action order;
    double worth = 0;
};

/// Everything that the fleet might sensibly do. There is always something.
std::vector<Mission> missionsFor(const View& view, const Fleet& fleet);

/// An army at home that is fit to invade, or one abroad that has had its winter there.
bool wantsPassage(const View& view, const Army& army);

/// An invasion sails in spring or summer, and behind enough ships.
bool canEscort(const View& view, const Fleet& fleet, const Army& army);

} // namespace periplus
