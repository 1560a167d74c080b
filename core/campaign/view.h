#pragma once

#include "core/campaign/state.h"
#include "core/campaign/world.h"

namespace periplus {

/// The campaign as one kingdom knows it. Other kingdoms' orders are secret, and under the fog of
/// war its state is one that `asSeenBy` has made.
class View {
public:
    View(const World& world, const Campaign& state, KingdomId viewer)
        : world_(&world), state_(&state), viewer_(viewer) {}

    const World& world() const { return *world_; }
    const Campaign& state() const { return *state_; }
    KingdomId viewer() const { return viewer_; }

    bool knowsOrdersOf(KingdomId kingdom) const {
        const auto& kingdoms = state_->kingdoms;
        return !viewer_ || kingdom == viewer_ ||
               (kingdoms[viewer_].player && kingdoms[kingdom].player);
    }

private:
    const World* world_;
    const Campaign* state_;
    KingdomId viewer_; ///< none for the umpire
};

/// The player sees as his kingdoms do. If he commands none, he is the umpire.
inline View playersView(const World& world, const Campaign& state) {
    const auto his = std::ranges::find_if(state.kingdoms, &Kingdom::player);
    return {world, state, his == state.kingdoms.end() ? KingdomId{} : his->id};
}

} // namespace periplus
