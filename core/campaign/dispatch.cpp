// Sends each action to the `examine` and `perform` of its own procedure.

#include "core/campaign/corrections.h"
#include "core/campaign/court/court_orders.h"
#include "core/campaign/decision.h"
#include "core/campaign/land/army_orders.h"
#include "core/campaign/orders.h"
#include "core/campaign/sea/battle.h"
#include "core/campaign/sea/quarters.h"
#include "core/campaign/sea/transports.h"
#include "core/campaign/year.h"

namespace periplus {
namespace {

MaybeObjection examine(const World& world, const Campaign& state, const action::Proceed&) {
    if (isPlayers(state, pendingDecision(world, state))) return Objection::DecisionWaiting;
    return {};
}

MaybeObjection examine(const World& world, const Campaign& state, const action::PlayOn&) {
    return state.status().phase == Phase::Orders ? MaybeObjection()
                                                 : examine(world, state, action::Proceed{});
}

void perform(const Turn& turn, const action::PlayOn&) {
    if (turn.state.status().phase == Phase::Orders) periplus::perform(turn, action::Ready{});
}

/// Play goes on after any action, so this one has nothing to add.
void perform(const Turn&, const action::Proceed&) {}

} // namespace

MaybeObjection objectionTo(const World& world, const Campaign& state, const Action& action) {
    return std::visit([&](const auto& chosen) { return examine(world, state, chosen); }, action);
}

void carryOut(const Turn& turn, const Action& action) {
    std::visit([&](const auto& chosen) { perform(turn, chosen); }, action);
}

} // namespace periplus
