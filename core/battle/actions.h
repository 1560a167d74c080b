#pragma once

// What a player can do about a battle on hexes, as verbs and keys. Units go by the encounter's ids.

#include "core/battle/order.h"

#include <variant>

namespace periplus::battle::action {

/// Takes the campaign's waiting battle to the hexes. With `watch`, the computer has both sides.
struct Engage {
    static constexpr std::string_view verb = "engage";
    std::string rules;
    std::optional<bool> watch;
};
BOOST_DESCRIBE_STRUCT(Engage, (), (rules, watch))

/// The hex and the facing are where the unit ends; by default, as it is. The units in `with` copy
/// its move as well as they can.
struct Give {
    static constexpr std::string_view verb = "order";
    OrderKind to = OrderKind::Finish;
    std::optional<int> unit;
    std::optional<int> column;
    std::optional<int> row;
    std::optional<int> facing;
    std::optional<int> target;
    std::vector<int> with;
    std::optional<Aim> aim;
};
BOOST_DESCRIBE_STRUCT(Give, (), (to, unit, column, row, facing, target, with, aim))

/// The captain plays the rest of this phase; with `turn`, of this turn; or with `toEnd`, both sides
/// to the end.
struct Delegate {
    static constexpr std::string_view verb = "captain";
    std::optional<bool> toEnd;
    std::optional<bool> turn;
};
BOOST_DESCRIBE_STRUCT(Delegate, (), (toEnd, turn))

/// Takes a side, 0 or 1, over, or hands it to the computer.
struct HandOver {
    static constexpr std::string_view verb = "hand-over";
    int side = 0;
    bool player = false;
};
BOOST_DESCRIBE_STRUCT(HandOver, (), (side, player))

/// Brings a finished battle's result back to the campaign.
struct Conclude {
    static constexpr std::string_view verb = "conclude";
};
BOOST_DESCRIBE_STRUCT(Conclude, (), ())

using Any = std::variant<Engage, Give, Delegate, HandOver, Conclude>;

} // namespace periplus::battle::action
