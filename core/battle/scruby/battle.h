#pragma once

#include "core/battle/fight_with.h"
#include "core/battle/scruby/rolls.h"

#include <boost/container/static_vector.hpp>

#include <functional>

namespace periplus::battle::scruby {

struct Bound {
    bool second = false; ///< of the turn's two moves
};
BOOST_DESCRIBE_STRUCT(Bound, (), (second))

struct Band {
    enum Temper { Untried, Calm, Berserk, Blooded }; ///< `Blooded` is berserk, after one round

    int dead = 0;
    bool routing = false;
    int routedIn = 0;
    int shakenIn = 0;      ///< the last turn in which a neighbour routed
    bool disarmed = false; ///< its pila are gone
    Temper temper = Untried;
    int carry = 0;                ///< the odd inch
    int struckBy = Field::nobody; ///< last

    // Its part in this turn.
    int spent = 0; ///< inches
    bool moved = false;
    bool shot = false;
    bool pinned = false;       ///< by a charge
    int meets = Field::nobody; ///< the enemy that it may shoot at on contact
    int chargedFrom = 0;       ///< inches
    int lost = 0;
    int struckIn = 0; ///< a bit for each sector
};
BOOST_DESCRIBE_STRUCT(Band, (),
                      (dead, routing, routedIn, shakenIn, disarmed, temper, carry, struckBy, spent,
                       moved, shot, pinned, meets, chargedFrom, lost, struckIn))

/// A place that a unit can reach. One that turns for nothing may face any way there.
struct Stop {
    Cell cell = 0;
    int facing = 0;
    int spent = 0;
    bool inContact = false;
};

using Foes = boost::container::static_vector<int, directions>;

/// A phase is one side's moving and shooting. All that follows the second runs by itself.
class Battle final : public FightWith<Bound, Band> {
public:
    Battle(const Rules& rules, std::shared_ptr<const Setting> setting);

    const Rules& rules() const { return fixed_->rules; }
    const Muster& musterOf(int unit) const { return fixed_->musters[unit]; }
    const Band& band(int unit) const { return ships_[unit]; }
    int figuresOf(int unit) const { return musterOf(unit).figures - band(unit).dead; }
    bool isGeneral(int unit) const { return field_.setting().generals[field_[unit].side] == unit; }
    bool isFormed(int unit) const { return musterOf(unit).type.drill == Drill::Formed; }
    /// It can be attacked.
    bool isTarget(int unit) const { return field_[unit].isActive() && !isGeneral(unit); }
    bool isStanding(int unit) const { return isTarget(unit) && !band(unit).routing; }
    int inchesBetween(Cell a, Cell b) const {
        return field_.board().distance(a, b) * rules().marching.hex;
    }

    /// The enemies that touch a hex, routers among them.
    Foes foesAt(Cell cell, int side) const;
    Foes foesOf(int unit) const { return foesAt(field_[unit].cell, field_[unit].side); }
    /// It touches an enemy that is not in rout.
    bool isEngaged(int unit) const;
    /// The side of a unit that a neighbouring hex lies on.
    Sector sectorOf(Cell cell, int facing, Cell neighbour) const;

    // marching.cpp
    /// The inches that it has for this turn.
    int allowanceOf(int unit) const;
    bool mayMove(int unit) const {
        return field_[unit].isActive() && !band(unit).moved && !band(unit).routing &&
               !band(unit).pinned;
    }
    /// Every place that it can end its move, its own first. With a goal, at least that one if it
    /// can be reached.
    void findStops(int unit, std::vector<Stop>& stops, std::optional<Cell> goal = {}) const;
    /// Calls `visit(order)` for each charge that can end there.
    template <class Visit>
    void forEachCharge(int unit, const Stop& stop, Visit visit) const {
        if (!stop.inContact || stop.cell == field_[unit].cell) return;
        for (const int foe : foesAt(stop.cell, field_[unit].side)) {
            const int facing = isFormed(unit)
                                   ? stop.facing
                                   : field_.board().direction(stop.cell, field_[foe].cell);
            if (sectorOf(stop.cell, facing, field_[foe].cell) == Sector::Front)
                visit(Order{OrderKind::Charge, unit, stop.cell, facing, foe});
        }
    }

    // combat.cpp
    bool isArmed(int unit) const { return musterOf(unit).weapon && !band(unit).disarmed; }
    /// Whether it could shoot from a place, if it has yet to shoot.
    bool bearsOn(int unit, Cell cell, int facing, int target) const;
    Throw shotOf(int unit, int figures, int target) const;
    /// All of a unit's dice from a hex against one foe, with some number of ranks.
    Throw blowsOf(int unit, Cell cell, int ranks, int foe, Cell foeCell) const;

    std::unique_ptr<Fight> clone() const override { return std::make_unique<Battle>(*this); }
    std::unique_ptr<Commander> makeCaptain() const override;
    std::optional<Order> intentOf(int) const override { return std::nullopt; }

    // outlook.cpp
    Prospect prospectOf(const Order& attack) const override;
    std::string describe(int unit) const override;
    std::string remarkOn(const Order& order) const override;
    Condition conditionOf(int unit) const override;
    std::vector<SheetLine> sheetOf(int unit) const override;
    std::vector<Arc> arcsOf(int unit) const override;

private:
    struct Fixed {
        Rules rules;
        std::vector<Muster> musters;
        std::array<std::vector<int>, 2> toHome; ///< by side and cell: the hexes to its own edge
    };

    struct Attack {
        int unit = 0;
        int target = 0;
        Throw made;
    };
    using Attacks = boost::container::static_vector<Attack, directions>;

    void addOptions(int unit, std::vector<Option>& options) const override;
    bool perform(const Order& order, const Umpire& umpire) override;
    void beginTurn(const Umpire& umpire) override;
    Situation phase() const override;
    int worthAtStart(int side) const override;
    int worthLost(int side) const override;
    int standingOf(int side) const override;
    bool isSound() const override;

    void beginMove(const Umpire& umpire);
    void finishMove(bool shoots, const Umpire& umpire);
    void tell(const Umpire& umpire, CombatEvent kind, int unit, int target = Field::nobody,
              int number = 0, Harm harm = {}) const {
        umpire.tell(kind, field_[unit].side, unit, target, number, harm);
    }

    // marching.cpp
    bool mayLeave(int unit) const;
    bool mayTurn(int unit) const;
    bool allows(int unit, const Stop& stop, int facing) const;
    bool march(const Order& order);
    void makeContact(int unit, int target, int inches);
    void flee(int unit, const Umpire& umpire);

    // combat.cpp
    bool mayShoot(int unit, int target) const;
    int saveOf(int target, std::optional<Weapon> against = {}) const;
    bool shootsOnContact(int unit) const;
    void strike(const Attack& attack, CombatEvent news, const Umpire& umpire);
    void removeDead(const Umpire& umpire);
    void shoot(int unit, int target, const Umpire& umpire);
    void shootAtWill(int unit, const Umpire& umpire);
    void shootOnContact(const Umpire& umpire);
    Attacks meleeOf(int unit) const;
    void fightMelees(const Umpire& umpire);
    void rouseWarBands(const Umpire& umpire);

    // morale.cpp
    /// Lists each term of the unit's morale.
    void forEachFactor(int unit, const std::function<void(std::string_view, int)>& visit) const;
    int moraleOf(int unit) const;
    bool mustTest(int unit) const;
    bool isExcused(int unit) const;
    void rout(int unit);
    void testMorale(const Umpire& umpire);
    void rally(const Umpire& umpire);

    std::shared_ptr<const Fixed> fixed_;
};

} // namespace periplus::battle::scruby
