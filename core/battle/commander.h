#pragma once

#include "core/battle/fight.h"
#include "core/dice/stream.h"

namespace periplus::battle {

/// A commander's hold on a battle. It can give orders, but cannot reach the dice.
class Helm {
public:
    Helm(Fight& fight, const Umpire& umpire, Stream& choices)
        : fight_(fight), umpire_(umpire), choices_(choices) {}

    const Fight& fight() const { return fight_; }
    Stream& choices() const { return choices_; }
    bool give(const Order& order) const { return fight_.give(order, umpire_); }

private:
    Fight& fight_;
    const Umpire& umpire_;
    Stream& choices_;
};

/// Plays for whichever side is to move. It remembers nothing between phases, so it can take a
/// battle over at any moment.
class Commander {
public:
    Commander() = default;
    Commander(const Commander&) = delete;
    Commander& operator=(const Commander&) = delete;
    virtual ~Commander() = default;

    /// Gives orders to the units that have none, and ends the phase.
    void command(const Helm& helm);

    /// Whether it would break off now.
    virtual bool wouldConcede(const Fight&) const { return false; }

    /// Draws the side up, and does not end the phase.
    virtual void deploy(const Helm&) {}

protected:
    virtual void orderUnits(const Helm& helm) = 0;
};

BOOST_DEFINE_ENUM_CLASS(Agent, Captain, Charger, Random)

std::unique_ptr<Commander> makeCommander(Agent agent, const Fight& fight);

/// One phase for the moving side, unless the commander breaks the battle off.
void playPhase(Commander& commander, const Helm& helm);

/// The moving side's active units, the nearest to the enemy first, so that they clear the way.
void frontToBack(const Field& field, const Approach& toEnemy, std::vector<int>& units);

} // namespace periplus::battle
