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

    /// Calls `visit(order)` for each of a ship's moves and rams, some more than once.
    template <class Visit>
    void forEachMove(int unit, Visit visit) const {
        const int side = field_[unit].side;
        const Board& board = field_.board();
        fixed_->rowing.forEachStop(
            field_[unit], [&](Cell cell) { return field_.isFree(cell); },
            [&](Cell cell, int facing, bool mayRam) {
                visit(Order{OrderKind::Move, unit, cell, facing});
                const int target =
                    mayRam ? field_.occupant(cell + board.step(facing)) : Field::nobody;
                if (target >= 0 && (field_[target].side != side || !field_[target].isActive()))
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
    int worthOf(int) const override { return 1; }
    bool isSound() const override;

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
