#include "core/campaign/decision.h"

#include "core/campaign/forces.h"
#include "core/campaign/objection.h"
#include "core/campaign/politics.h"
#include "core/campaign/sea/engagement.h"
#include "core/campaign/sea/quarters.h"
#include "core/campaign/sea/sailing.h"

#include <set>

namespace periplus {
namespace {

/// The computer's kingdoms give their orders first, so that they cannot know the player's.
Decision pendingOrders(const Campaign& state) {
    const auto next = std::ranges::min_element(state.kingdoms, {}, [](const Kingdom& kingdom) {
        return std::pair(kingdom.sealed, kingdom.player);
    });
    return next->sealed ? Decision{} : Decision{DecisionKind::Orders, next->id};
}

/// A battle is the player's if any fleet in it is.
Decision pendingBattle(const Campaign& state) {
    const std::optional<Engagement> battle = nextEngagement(state);
    if (!battle || battle->catchesConvoy()) return {};
    for (const Side& side : battle->sides)
        for (const FleetId fleet : side.fleets)
            if (const Kingdom& kingdom = state.kingdoms[state.fleets[fleet].kingdom];
                kingdom.player)
                return {DecisionKind::Battle, kingdom.id};
    return {DecisionKind::Battle, battle->sides[0].kingdom};
}

Decision pendingQuarters(const World& world, const Campaign& state) {
    const Fleet* fleet = nextToQuarter(state);
    if (!fleet || !hasChoiceOfQuarters(world, state, *fleet)) return {};
    return {DecisionKind::Quarters, fleet->kingdom, fleet->id};
}

void addOrdersFor(const World& world, const Campaign& state, const Fleet& fleet,
                  std::vector<Action>& actions) {
    std::set<TribanId> shores;
    for (const TribanId water : reachOf(world, state, fleet).waters()) {
        if (water != fleet.water || fleet.berth)
            actions.emplace_back(action::Sail{fleet.id, water});
        shores.insert(world.map[water].shores.begin(), world.map[water].shores.end());
    }
    for (const TribanId land : shores) {
        if (land != fleet.berth) actions.emplace_back(action::Sail{fleet.id, land});
        actions.emplace_back(action::Sail{fleet.id, land, land});
    }
    if (fleet.goal) actions.emplace_back(action::Hold{fleet.id});
    const auto half = fleet.ships.end() - fleet.size() / 2;
    actions.emplace_back(action::Split{fleet.id, {half, fleet.ships.end()}});
    for (const Fleet& other : state.fleets)
        if (other.water == fleet.water) actions.emplace_back(action::Merge{fleet.id, other.id});
    for (const Leader& leader : state.leaders)
        if (leader.id != fleet.leader) actions.emplace_back(action::Appoint{fleet.id, leader.id});
    for (const Army& army : state.armies) actions.emplace_back(action::Embark{army.id, fleet.id});
}

std::vector<Action> candidates(const World& world, const Campaign& state) {
    const Decision decision = pendingDecision(world, state);
    if (!isPlayers(state, decision)) return {action::Proceed{}, action::Fight{}};
    if (decision.kind == DecisionKind::Battle)
        return {action::Fight{}, action::Settle{.result = Verdict::Delay}};
    if (decision.kind == DecisionKind::Quarters) {
        std::vector<Action> actions{action::LetDieChoose{}, action::Run{}};
        for (const TribanId beach : beachesFor(world, state, state.fleets[decision.fleet]))
            actions.emplace_back(action::Stay{beach});
        return actions;
    }
    std::vector<Action> actions{action::Ready{}};
    for (const Fleet& fleet : state.fleets)
        if (!state.kingdoms[fleet.kingdom].sealed) addOrdersFor(world, state, fleet, actions);
    for (const Army& army : state.armies) actions.emplace_back(action::Embark{army.id});
    return actions;
}

} // namespace

Decision pendingDecision(const World& world, const Campaign& state) {
    switch (state.status().phase) {
    case Phase::Orders: return pendingOrders(state);
    case Phase::Battles: return pendingBattle(state);
    case Phase::Quarters: return pendingQuarters(world, state);
    default: return {};
    }
}

std::vector<Action> legalActions(const World& world, const Campaign& state) {
    std::vector<Action> actions = candidates(world, state);
    std::erase_if(actions, [&](const Action& action) {
        return objectionTo(world, state, action).has_value();
    });
    return actions;
}

} // namespace periplus
