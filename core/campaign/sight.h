#pragma once

// The fog of war.

#include "core/campaign/event.h"
#include "core/campaign/world.h"

namespace periplus {

/// What some kingdoms and their allies can see: their own lands and the Tribans beside them, and
/// what is near their forces.
class Sight {
public:
    Sight(const World& world, const Campaign& state, std::vector<KingdomId> viewers);

    bool sees(TribanId triban) const {
        return triban && static_cast<std::size_t>(triban.value) < seen_.size() &&
               seen_[triban.value];
    }
    /// Whether all that the kingdom does is known.
    bool knows(KingdomId kingdom) const;
    bool sees(const Fleet& fleet) const {
        return knows(fleet.kingdom) || sees(fleet.water) || sees(fleet.berth);
    }
    bool sees(const Army& army) const { return knows(army.kingdom) || sees(army.place); }
    const std::vector<KingdomId>& viewers() const { return viewers_; }

private:
    std::vector<KingdomId> viewers_;
    std::vector<KingdomId> known_;
    std::vector<bool> seen_;
};

/// Each kingdom notes the foreign forces that it sees, and forgets old news.
void noteSightings(const World& world, Campaign& state);

/// The campaign as the viewers know it. A force out of sight is gone from it, or stands where it
/// was last seen, as it was then. Nobody's orders, aims or cards are there but their own.
Campaign asSeenBy(const World& world, const Campaign& state, const std::vector<KingdomId>& viewers);

/// Sets who learns of each event. Wars, conquests and the like are known to all.
void limitAudiences(const World& world, const Campaign& state, std::span<Event> events);

} // namespace periplus
