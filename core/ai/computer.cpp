#include "core/ai/computer.h"

#include "core/ai/admiralty.h"
#include "core/ai/generals.h"
#include "core/ai/missions.h"
#include "core/ai/statesmen.h"
#include "core/base/limits.h"
#include "core/campaign/factors.h"
#include "core/campaign/forces.h"
#include "core/campaign/sea/quarters.h"

namespace periplus {
namespace {

// Worths, in ships.
constexpr double supportPerUnit = 0.2; ///< of wintering beside an army abroad
constexpr double headStart = 0.3;      ///< of each point of the quarters sum
constexpr int whimSteps = 100;         ///< a whim is worth from -0.5 to 0.5

Stream choicesFor(const View& view, const Decision& decision) {
    constexpr std::int64_t drawsEach = 1 << 20;
    const Campaign& state = view.state();
    const std::int64_t move = std::int64_t{state.now().id.value} * 16 + state.status().move;
    const std::int64_t occasion = move * (limits::kingdoms + 1) + decision.kingdom.value;
    return {state.status().seed, Purpose::Choices, occasion * drawsEach - decision.fleet.value};
}

// Armies choose before fleets, which then carry those that have nothing to do on land.
void giveOrders(const Council& council) {
    const Origin origin = council.view.state().kingdoms[council.view.viewer()].origin;
    if (origin == Origin::Nomads) return;
    if (origin == Origin::Settled) govern(council);
    orderArmies(council);
    orderFleets(council);
}

/// Weighs the exact cost of each course against the worth of being there in the spring.
Action chooseQuarters(const View& view, const Fleet& fleet, Stream& choices) {
    const World& world = view.world();
    const Campaign& state = view.state();
    const TribanId beach = beachesFor(world, state, fleet).front();
    const int units = unitsAboard(state, fleet) + unitsAt(state, fleet.kingdom, beach);
    const double worth = supportPerUnit * units +
                         headStart * sumOf(quartersFactors(world, state, fleet)) +
                         static_cast<double>(choices.below(whimSteps)) / whimSteps - 0.5;
    const double extraCost = costOf(riskOfStaying(world, state, fleet, beach)) -
                             costOf(riskOfRunning(world, state, fleet));
    return worth > extraCost ? Action(action::Stay{beach}) : action::Run{};
}

} // namespace

void decide(const View& view, const Decision& decision, const Act& act, const Tell& tell) {
    Stream choices = choicesFor(view, decision);
    switch (decision.kind) {
    case DecisionKind::Orders:
        giveOrders({view, choices, act, tell});
        act(action::Ready{decision.kingdom});
        break;
    case DecisionKind::LandBattle:
    case DecisionKind::Battle: act(action::Fight{}); break;
    case DecisionKind::Quarters:
        act(chooseQuarters(view, view.state().fleets[decision.fleet], choices));
        break;
    case DecisionKind::Proceed: break;
    }
}

} // namespace periplus
