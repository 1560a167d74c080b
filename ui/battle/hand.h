#pragma once

#include "ui/common/session.h"

#include <QPointF>

namespace periplus::ui {

/// The units that the player has picked up, and the order that the pointer would give them.
class Hand : public QObject {
    Q_OBJECT

public:
    /// A way to attack.
    using Manner = std::pair<battle::OrderKind, battle::Aim>;

    explicit Hand(Session& session);

    const battle::Fight& fight() const { return *session_.game().fight(); }

    /// The first leads the rest.
    const std::vector<int>& units() const { return units_; }
    /// The lead unit's.
    const std::vector<battle::Option>& options() const { return options_; }
    /// The unit under the pointer, or -1.
    int pointed() const { return pointed_; }
    const std::optional<battle::Option>& aim() const { return aim_; }

    /// Whether it is the player's move, and the unit has anything that it can do.
    bool canOrder(int unit) const;
    bool isPlayersMove() const;

    /// Keeps only those that can take an order, if any can.
    void pickUp(std::vector<int> units);
    void pickUpAll();
    void pickUpNext();

    /// In hex radii. None when the pointer leaves the board.
    void pointAt(std::optional<QPointF> point);
    /// Gives the order under the pointer, or else picks up the unit that is there.
    void click(bool adding);

    const std::optional<Manner>& manner() const { return manner_; }
    /// Until another unit is picked up. With none, each attack is the best that there is.
    void attackBy(std::optional<Manner> manner);

    void give(const battle::Option& option);
    battle::action::Give actionFor(const battle::Option& option) const;
    /// Of the options against a target, the one with the best odds.
    const battle::Option* bestAgainst(int target, std::optional<QPointF> nearest = {}) const;

Q_SIGNALS:
    void changed();

private:
    void refresh();
    std::optional<battle::Option> aimAt(QPointF point) const;

    Session& session_;
    std::vector<int> units_;
    std::vector<battle::Option> options_;
    std::optional<Manner> manner_;
    int pointed_ = -1;
    std::optional<battle::Option> aim_;
};

} // namespace periplus::ui
