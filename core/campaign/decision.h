#pragma once

#include "core/campaign/action.h"
#include "core/campaign/world.h"

namespace periplus {

BOOST_DEFINE_ENUM_CLASS(DecisionKind, Proceed, Orders, Battle, Quarters, LandBattle)

/// What play is waiting for.
struct Decision {
    DecisionKind kind = DecisionKind::Proceed;
    KingdomId kingdom; ///< who decides
    FleetId fleet;     ///< that chooses its quarters
};

/// It follows from the state and is not stored, so no correction can leave it stale.
Decision pendingDecision(const World& world, const Campaign& state);

inline bool isPlayers(const Campaign& state, const Decision& decision) {
    return decision.kingdom && state.kingdoms[decision.kingdom].player;
}

/// Whether the player's kingdoms have orders worth giving: one is at war, with a force that has
/// nothing to do.
bool needsOrders(const Campaign& state);

/// The answers to the pending decision, the usual one first. Of those with a free choice of ships
/// or numbers, one example stands for the rest.
std::vector<Action> legalActions(const World& world, const Campaign& state);

} // namespace periplus
