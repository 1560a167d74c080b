#pragma once

// What it means to point at something with a fleet or an army in hand.

#include "ui/common/session.h"

namespace periplus::ui {

/// What is under the pointer: a Triban, and perhaps a counter.
struct Target {
    TribanId triban;
    FleetId fleet;
    ArmyId army;

    Selection counter() const;
    bool operator==(const Target&) const = default;
};

/// The order that a click on the target gives, whether or not it is allowed. A click on one of the
/// player's own counters selects it instead, but a drop there is an order too.
std::optional<Action> orderFor(const Session& session, const Target& target, bool dropped = false);

/// One line on what the target is.
std::string captionOf(const Session& session, const Target& target);

} // namespace periplus::ui
