#include "core/ai/admiralty.h"

#include "core/ai/missions.h"
#include "core/campaign/forces.h"
#include "core/campaign/leaders.h"
#include "core/campaign/objection.h"
#include "core/campaign/realm.h"

namespace periplus {
namespace {

/// The kingdom's fleets, the largest first. River flotillas are left to guard their rivers.
std::vector<FleetId> ownFleets(const View& view) {
    const auto& fleets = view.state().fleets;
    std::vector<FleetId> own = fleets.select([&](const Fleet& fleet) {
        return fleet.kingdom == view.viewer() && !draughtOf(view.state(), fleet).rivers;
    });
    std::ranges::stable_sort(own, std::greater(), [&](FleetId id) { return fleets[id].size(); });
    return own;
}

bool isAllowed(const View& view, const Action& action) {
    return !objectionTo(view.world(), view.state(), action);
}

void gatherFleets(const View& view, const Act& act) {
    const Campaign& state = view.state();
    std::vector<FleetId> own = ownFleets(view);
    std::ranges::sort(own); // so that the older name survives
    for (auto joining = own.rbegin(); joining != own.rend(); ++joining) {
        const Fleet& fleet = state.fleets[*joining];
        const auto host = std::find_if(own.begin(), joining.base() - 1, [&](FleetId id) {
            const Fleet& other = state.fleets[id];
            return other.water == fleet.water && other.atSea() == fleet.atSea() &&
                   draughtOf(state, other) == draughtOf(state, fleet);
        });
        if (*host != fleet.id) act(action::Merge{fleet.id, *host});
    }
}

void appointLeaders(const View& view, const Act& act) {
    const Campaign& state = view.state();
    for (const FleetId fleet : ownFleets(view)) {
        LeaderId best = state.fleets[fleet].leader;
        for (const Leader& leader : state.leaders) {
            const bool isFree = !leader.fleet || state.fleets[leader.fleet].leader != leader.id;
            if (leader.kingdom == view.viewer() && isFree && !armyOf(state, leader.id) &&
                betterLeader(state, best, leader.id) != best &&
                isAllowed(view, action::Appoint{fleet, leader.id}))
                best = leader.id;
        }
        if (best != state.fleets[fleet].leader) act(action::Appoint{fleet, best});
    }
}

void embarkArmies(const View& view, FleetId fleet, const Act& act) {
    const Campaign& state = view.state();
    const auto shouldBoard = [&](const Army& army) {
        return wantsPassage(view, army) && isAllowed(view, action::Embark{army.id, fleet}) &&
               canEscort(view, state.fleets[fleet], army);
    };
    for (const ArmyId army : state.armies.select(shouldBoard))
        if (shouldBoard(state.armies[army])) act(action::Embark{army, fleet});
}

} // namespace

void orderFleets(const Council& council) {
    const View& view = council.view;
    gatherFleets(view, council.act);
    appointLeaders(view, council.act);
    for (const FleetId fleet : ownFleets(view)) {
        embarkArmies(view, fleet, council.act);
        council.choose(missionsFor(view, view.state().fleets[fleet]),
                       {.kingdom = view.viewer(), .fleet = fleet});
    }
}

} // namespace periplus
