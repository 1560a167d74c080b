#pragma once

#include "core/battle/board.h"

namespace periplus::battle {

/// `Finish` ends a phase and does whatever is usual with the units that had no order. `Pass` ends
/// it and does nothing with them, where the rules allow that.
BOOST_DEFINE_ENUM_CLASS(OrderKind, Move, Ram, Charge, Shoot, Pitch, Grapple, Board, CutFree,
                        BackOars, Finish, Pass, Concede)
/// The part of a ship that is shot at, where the rules give a choice.
BOOST_DEFINE_ENUM_CLASS(Aim, Hull, Deck, Rowers)

struct Order {
    OrderKind kind = OrderKind::Finish;
    int unit = -1;
    Cell cell = 0; ///< where the unit ends, before any attack is settled
    int facing = 0;
    int target = -1;
    Aim aim = Aim::Hull;

    bool isAttack() const { return target >= 0; }
    /// An order that needs neither a place nor a target.
    bool isDrill() const { return kind == OrderKind::CutFree || kind == OrderKind::BackOars; }
    auto operator<=>(const Order&) const = default;
};

/// A legal order, and what it costs of anything that the side's units share.
struct Option {
    Order order;
    int cost = 0;
    bool strains = false; ///< it tires the unit

    auto operator<=>(const Option&) const = default;
};

BOOST_DEFINE_ENUM_CLASS(Aspect, Bow, Side, Stern)

/// Which part of a target is struck by a ship that faces `heading`.
constexpr Aspect aspectOf(int heading, int targetFacing) {
    if (heading == targetFacing) return Aspect::Stern;
    return heading == opposite(targetFacing) ? Aspect::Bow : Aspect::Side;
}

/// The exact chances of one attack.
struct Prospect {
    double sinks = 0;
    double burns = 0;
    double captures = 0;
    double isSunk = 0;
    double isCaptured = 0;
    double strikes = 0; ///< a ram or a grapple that takes, whatever comes of it
    // Means.
    double hits = 0;
    double damage = 0;
    double kills = 0;
    double dead = 0; ///< of its own

    double wins() const { return sinks + burns + captures; }
    double loses() const { return isSunk + isCaptured; }
    /// For choosing between ways to attack one target.
    auto merit() const {
        return std::pair(wins() - loses() + strikes, damage + hits + kills - dead);
    }
};

/// An attack with no battle around it. Each ruleset reads the two names in its own way.
struct Duel {
    OrderKind kind = OrderKind::Ram;
    std::string attacker;
    std::string target;
    Aspect aspect = Aspect::Side;
    int supports = 0;
};

} // namespace periplus::battle
