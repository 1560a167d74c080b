#pragma once

#include "core/battle/classis/rules.h"
#include "core/battle/fight_with.h"

#include <boost/container/small_vector.hpp>

namespace periplus::battle::classis {

struct Bound {
    enum Phase { Moving, Shooting, Ramming, Boarding };

    Phase phase = Moving;
    bool second = false; ///< of the turn's two
    int points = 0;      ///< of initiative, still to spend
    int rolled = 0;
};
BOOST_DESCRIBE_STRUCT(Bound, (), (phase, second, points, rolled))

struct Ship {
    bool moved = false;
    bool shot = false;
    int rams = Field::nobody;
    int boards = Field::nobody; ///< this locks both ships
};
BOOST_DESCRIBE_STRUCT(Ship, (), (moved, shot, rams, boards))

using Units = boost::container::small_vector<int, directions>;

/// Ships that are locked together, directly or through others. They roll as one.
struct Melee {
    Units ships;
    std::array<int, 2> leads{};   ///< by side: the strongest pair that is locked
    std::array<int, 2> factors{}; ///< by side: the lead's CF and its extra ships
};

class Battle final : public FightWith<Bound, Ship> {
public:
    Battle(const Rules& rules, std::shared_ptr<const Setting> setting);

    const Rules& rules() const { return fixed_->rules; }
    const ShipRules& typeOf(int unit) const {
        return rules()[field_.setting().entrants[unit].shipClass];
    }
    bool isFlagship(int unit) const { return field_.setting().entrants[unit].unit.flagship; }
    int cfOf(int unit) const { return fixed_->cf[unit]; }

    /// The enemies that it boards, or that board it.
    Units lockedWith(int unit) const;
    Melee meleeOf(int unit) const;
    /// The ships that have declared a ram on it.
    Units rammersOf(int target) const;
    /// Whom the unit could shoot from a place, or nobody.
    int shotFrom(int unit, Cell cell, int facing) const;
    /// Its moves, whether or not the side has the points for them.
    void addMoves(int unit, std::vector<Option>& options) const;

    std::unique_ptr<Fight> clone() const override { return std::make_unique<Battle>(*this); }
    std::unique_ptr<Commander> makeCaptain() const override;
    Prospect prospectOf(const Order& attack) const override;
    std::optional<Order> intentOf(int unit) const override;
    std::string describe(int unit) const override;

private:
    struct Fixed {
        Rules rules;
        std::vector<int> cf;
        std::array<int, 2> fleetCf{};
    };

    /// Where an order to go so many hexes, with a turn halfway, really ends.
    struct Run {
        Order order;
        bool stoppedShort = false;
        bool turned = false;
    };

    void addOptions(int unit, std::vector<Option>& options) const override;
    bool perform(const Order& order, const Umpire& umpire) override;
    void beginTurn(const Umpire& umpire) override;
    Situation phase() const override;
    int worthAtStart(int side) const override { return fixed_->fleetCf[side]; }
    int worthLost(int side) const override;
    bool isSound() const override;

    // movement.cpp
    Run run(int unit, int hexes, int turn) const;
    void move(const Order& order);
    void runTheRest();

    // combat.cpp
    int rammingFactorOf(int lead, int facing, int target, int supports) const;
    void shoot(int unit, const Umpire& umpire);
    void ram(int lead, const Umpire& umpire);
    void settleRams(const Umpire& umpire);
    void settleMelees(const Umpire& umpire);
    void castOffEndlessMelees(const Umpire& umpire);
    void lose(int unit, UnitFate fate);
    void unlock(int unit);
    void advance(int unit, Cell into);

    // battle.cpp
    void beginBound(const Umpire& umpire);
    void finishPhase(bool pass, const Umpire& umpire);
    bool hasChoices() const;
    void endBound(const Umpire& umpire);
    bool hasLostAdmiral(int side) const;
    int breakingPoint(int side) const;

    std::shared_ptr<const Fixed> fixed_;
    mutable std::vector<Option> scratch_;
};

} // namespace periplus::battle::classis
