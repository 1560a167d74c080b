#include "core/ai/computer.h"

#include "core/ai/admiralty.h"
#include "core/ai/missions.h"
#include "core/base/limits.h"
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

void decide(const View& view, const Decision& decision, const Act& act) {
    Stream choices = choicesFor(view, decision);
    switch (decision.kind) {
    case DecisionKind::Orders:
        giveOrders(view, choices, act);
        act(action::Ready{decision.kingdom});
        break;
    case DecisionKind::Battle: act(action::Fight{}); break;
    case DecisionKind::Quarters:
        act(chooseQuarters(view, view.state().fleets[decision.fleet], choices));
        break;
    case DecisionKind::Proceed: break;
    }
}

} // namespace periplus
