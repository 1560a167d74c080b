#include "core/campaign/decision.h"

#include "core/campaign/forces.h"
#include "core/campaign/land/field_battle.h"
#include "core/campaign/land/marching.h"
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
        return std::pair(kingdom.sealed || kingdom.ended, kingdom.player);
    });
    return next->sealed || next->ended ? Decision{} : Decision{DecisionKind::Orders, next->id};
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

Decision pendingLandBattle(const Rules& rules, const Campaign& state) {
    const std::optional<FieldBattle> battle = waitingFieldBattle(rules, state);
    if (!battle) return {};
    for (const Host& host : battle->sides)
        for (const ArmyId army : host.armies)
            if (const Kingdom& kingdom = state.kingdoms[state.armies[army].kingdom]; kingdom.player)
                return {DecisionKind::LandBattle, kingdom.id};
    return {DecisionKind::LandBattle, battle->sides[0].kingdom};
}

void addOrdersFor(const World& world, const Campaign& state, const Army& army,
                  std::vector<Action>& actions) {
    for (const TribanId land : reachOf(world, state, army))
        if (land != army.place || army.goal) actions.emplace_back(action::March{army.id, land});
    actions.insert(actions.end(), {action::Embark{army.id}, action::Divide{army.id, army.units / 2},
                                   action::DiceStart{army.id}});
    for (const Army& other : state.armies)
        if (other.place == army.place) actions.emplace_back(action::Unite{army.id, other.id});
    for (const Leader& leader : state.leaders)
        if (leader.id != army.leader) actions.emplace_back(action::Lead{army.id, leader.id});
}

void addOrdersFor(const Campaign& state, const Kingdom& kingdom, std::vector<Action>& actions) {
    actions.insert(actions.end(), {action::BuyCards{kingdom.id, 1}, action::Hire{kingdom.id, 1},
                                   action::Hire{kingdom.id, {}, 1}});
    for (const Kingdom& other : state.kingdoms) {
        const Relation* relation = relationOf(state, kingdom.id, other.id);
        for (const Wish wish : valuesOf<Wish>())
            if (relation && relation->met && wish != relation->wishOf(kingdom.id))
                actions.emplace_back(action::Instruct{kingdom.id, other.id, wish});
    }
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
    actions.emplace_back(action::DiceStart{.fleet = fleet.id});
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
    if (decision.kind == DecisionKind::Battle || decision.kind == DecisionKind::LandBattle)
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
    for (const Army& army : state.armies)
        if (army.place && !state.kingdoms[army.kingdom].sealed)
            addOrdersFor(world, state, army, actions);
    for (const Kingdom& kingdom : state.kingdoms)
        if (!kingdom.sealed) addOrdersFor(state, kingdom, actions);
    return actions;
}

} // namespace

Decision pendingDecision(const World& world, const Campaign& state) {
    switch (state.status().phase) {
    case Phase::Orders: return pendingOrders(state);
    case Phase::Battles: return pendingBattle(state);
    case Phase::Fields: return pendingLandBattle(world.rules, state);
    case Phase::Quarters: return pendingQuarters(world, state);
    default: return {};
    }
}

bool needsOrders(const Campaign& state) {
    const auto isCalledOn = [&](KingdomId kingdom) {
        return state.kingdoms[kingdom].player && isAtWar(state, kingdom);
    };
    return std::ranges::any_of(
               state.fleets,
               [&](const Fleet& fleet) { return !fleet.goal && isCalledOn(fleet.kingdom); }) ||
           std::ranges::any_of(state.armies, [&](const Army& army) {
               return army.place && !army.goal && army.siege == 0 && isCalledOn(army.kingdom);
           });
}

std::vector<Action> legalActions(const World& world, const Campaign& state) {
    std::vector<Action> actions = candidates(world, state);
    std::erase_if(actions, [&](const Action& action) {
        return objectionTo(world, state, action).has_value();
    });
    return actions;
}

} // namespace periplus
