#pragma once

#include "core/campaign/event.h"
#include "core/campaign/world.h"
#include "core/dice/dice.h"
#include "core/dice/stream.h"

namespace periplus {

/// Collects events, each with the dice that led to it.
struct Journal {
    std::vector<Event> events;
    std::vector<Roll> rolls; ///< thrown, and not yet claimed by an event
    FleetId subject;         ///< whom the dice are being thrown for
    std::string topic;       ///< of the question that the player is being asked
};

/// All that a rule may touch.
struct Turn {
    static constexpr RollKind allRolls = RollKind::Free; ///< which no rule throws

    const World& world;
    Campaign& state;
    Dice& dice;
    Stream& lots;
    Journal* journal = nullptr;

    const Rules& rules() const { return world.rules; }
    const Map& map() const { return world.map; }

    void rollFor(FleetId fleet) const {
        if (journal) journal->subject = fleet;
    }

    /// The event claims the dice thrown since the last one, up to any of the kind `stopAt`.
    void tell(Event event, RollKind stopAt = allRolls) const {
        if (!journal) return;
        auto& rolls = journal->rolls;
        const auto last = std::ranges::find(rolls, stopAt, &Roll::kind);
        event.rolls.assign(rolls.begin(), last);
        rolls.erase(rolls.begin(), last);
        journal->events.push_back(std::move(event));
    }
};

} // namespace periplus
