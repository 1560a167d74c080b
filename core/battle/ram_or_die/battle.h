#pragma once

#include "core/battle/fight_with.h"
#include "core/battle/ram_or_die/rowing.h"

namespace periplus::battle::ram_or_die {

/// One side's half of a turn.
struct Bound {
    enum Phase { Moving, Boarding };

    Phase phase = Moving;
    int rams = 0; ///< declared so far
};
BOOST_DESCRIBE_STRUCT(Bound, (), (phase, rams))

struct Ship {
    bool moved = false;
    bool attacked = false;
    int target = Field::nobody; ///< of its ram
    int ramNumber = 0;          ///< rams are settled in the order declared
};
BOOST_DESCRIBE_STRUCT(Ship, (), (moved, attacked, target, ramNumber))

class Battle final : public FightWith<Bound, Ship> {
public:
    Battle(const Rules& rules, std::shared_ptr<const Setting> setting);

    const Rules& rules() const { return fixed_->rules; }
    Crew crewOf(int unit) const { return field_.setting().entrants[unit].unit.crew; }

    /// Calls `visit(order)` for each move and ram of a ship of the moving side, some more than
    /// once.
    template <class Visit>
    void forEachMove(int unit, Visit visit) const {
        fixed_->rowing.forEachStop(
            field_[unit], [&](Cell cell) { return field_.isFree(cell); },
            [&](Cell cell, int facing, bool mayRam) {
                visit(Order{OrderKind::Move, unit, cell, facing});
                if (const int target = mayRam ? targetFrom(cell, facing) : Field::nobody;
                    target >= 0)
                    visit(Order{OrderKind::Ram, unit, cell, facing, target});
            });
    }

    std::unique_ptr<Fight> clone() const override { return std::make_unique<Battle>(*this); }
    std::unique_ptr<Commander> makeCaptain() const override;
    Prospect prospectOf(const Order& attack) const override;
    std::optional<Order> intentOf(int unit) const override;
    std::string describe(int unit) const override;

private:
    struct Fixed {
        Rules rules;
        Rowing rowing;
        int firstSide;
    };

    void addOptions(int unit, std::vector<Option>& options) const override;
    bool perform(const Order& order, const Umpire& umpire) override;
    void beginTurn(const Umpire& umpire) override;
    Situation phase() const override;
    int worthAtStart(int side) const override { return field_.last(side) - field_.first(side); }
    int worthLost(int side) const override { return worthAtStart(side) - field_.activeOf(side); }
    bool isSound() const override;

    /// The enemy or the hulk that lies ahead of a ship of the moving side, or nobody.
    int targetFrom(Cell cell, int facing) const {
        const int other = field_.occupant(cell + field_.board().step(facing));
        const bool isTarget =
            other >= 0 && (field_[other].side != field_.mover || !field_[other].isActive());
        return isTarget ? other : Field::nobody;
    }
    bool mayMove(const Order& order) const;
    bool mayBoard(int unit, int target) const;
    bool anyoneMayBoard() const;
    bool move(const Order& order);
    void settleRams(const Umpire& umpire);
    void ram(int unit, const Umpire& umpire);
    void board(int unit, int target, const Umpire& umpire);
    void endBound(const Umpire& umpire);

    std::shared_ptr<const Fixed> fixed_;
};

} // namespace periplus::battle::ram_or_die
