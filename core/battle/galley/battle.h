#pragma once

#include "core/battle/fight_with.h"
#include "core/battle/galley/rolls.h"

#include <boost/container/small_vector.hpp>

#include <functional>

namespace periplus::battle::galley {

template <int Usual>
using Numbers = boost::container::small_vector<int, Usual>;
using Neighbours = Numbers<directions>;

struct Round {
    Numbers<32> waiting; ///< the ships that have yet to act, the next one last
};
BOOST_DESCRIBE_STRUCT(Round, (), (waiting))

struct Ship : Company, Stroke, Nerve {
    int hullPoints = 0;
    int rowers = 0;
    int topBank = 0; ///< of those rowers
    int rowerWound = 0;
    int sinksAt = 0;              ///< the round, once it has no hull points
    int struckBy = Field::nobody; ///< last
    bool burntOut = false;
    Numbers<22> loadedAt; ///< the round, for each mount
    Numbers<2> fires;     ///< the round in which each began

    int speed = 0;   ///< in its last move
    int turnsAt = 0; ///< the first round in which it may turn again
    bool backing = false;

    int holds = Field::nobody; ///< by its own grapples
    int wants = Field::nobody; ///< it tried to grapple this one in its last turn
    bool cutting = false;      ///< in its last turn
    int boards = Field::nobody;
    bool crossing = false;
    bool inMelee = false;

    // Its part in this round.
    bool acting = false;
    bool moved = false;
    bool burst = false;
    bool closed = false; ///< it has rammed, grappled or cut
    bool threw = false;
};
BOOST_DESCRIBE_STRUCT(Ship, (Company, Stroke, Nerve),
                      (hullPoints, rowers, topBank, rowerWound, sinksAt, struckBy, burntOut,
                       loadedAt, fires, speed, turnsAt, backing, holds, wants, cutting, boards,
                       crossing, inMelee, acting, moved, burst, closed, threw))

/// So many hexes ahead, perhaps a turn of one hexside, and so many more.
struct Course {
    Order order;
    int before = 0;
    int turn = 0;
    int after = 0;

    /// The hex of a ship that is rammed counts.
    int speed() const { return before + after + int{order.isAttack()}; }
};

/// Ships act in order of initiative. A phase is those of one side that come together in that order.
class Battle final : public FightWith<Round, Ship> {
public:
    Battle(const Rules& rules, std::shared_ptr<const Setting> setting);

    const Rules& rules() const { return fixed_->rules; }
    const Fit& fitOf(int unit) const { return fixed_->fits[unit]; }
    bool isFighting(int unit) const {
        return field_[unit].isActive() && ships_[unit].hullPoints > 0;
    }

    // rowing.cpp
    int sustainedSpeed(int unit) const;
    /// The same, while the rowers are tired.
    int topSpeed(int unit) const;
    bool mayBackOars(int unit) const;

    /// Calls `visit(course)` for each move and ram up to a speed.
    template <class Visit>
    void forEachCourse(int unit, int limit, Visit visit) const {
        const Ship& own = ships_[unit];
        const bool mayTurn = own.backing || own.turnsAt <= field_.turn;
        if (own.backing) limit = 0;
        Course ahead{{OrderKind::Move, unit, field_[unit].cell, field_[unit].facing}};
        do {
            offer(ahead, limit, visit);
            for (int turn = -1; turn <= 1 && mayTurn; turn += 2) {
                Course bent = ahead;
                bent.turn = turn;
                bent.order.facing = turned(ahead.order.facing, turn);
                do offer(bent, limit, visit);
                while (advance(bent, limit));
            }
        } while (advance(ahead, limit));
    }

    // shooting.cpp
    /// Calls `shootAt(target)` for the fighting ships that a ready weapon might reach, the nearest
    /// first. It returns whether it shot.
    void forEachInReach(int unit, const std::function<bool(int)>& shootAt) const;

    // boarding.cpp
    Neighbours lashedTo(int unit) const;
    /// Those that it boards, and those that board it.
    Neighbours foesOf(int unit) const;
    bool isInMelee(int unit) const { return ships_[unit].inMelee; }
    bool mayRow(int unit) const {
        return !ships_[unit].moved && isFighting(unit) && lashedTo(unit).empty();
    }

    std::unique_ptr<Fight> clone() const override { return std::make_unique<Battle>(*this); }
    std::unique_ptr<Commander> makeCaptain() const override;
    bool goesUnitByUnit() const override { return true; }
    std::optional<Order> intentOf(int unit) const override;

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
        std::vector<Fit> fits;
    };

    /// The weapons that can be used on one target, each with its modifier before armour.
    struct Volley {
        boost::container::small_vector<std::pair<int, int>, 22> mounts;
        int marines = 0;
        int marinesModifier = 0;

        bool isEmpty() const { return mounts.empty() && marines == 0; }
    };

    void addOptions(int unit, std::vector<Option>& options) const override;
    bool perform(const Order& order, const Umpire& umpire) override;
    void beginTurn(const Umpire& umpire) override;
    Situation phase() const override;
    int worthAtStart(int side) const override;
    int worthLost(int side) const override;
    int standingOf(int side) const override;
    void clearUp(const Umpire& umpire) override;
    bool isSound() const override;

    void finishPhase(bool shoots, const Umpire& umpire);
    bool callNext();
    void tell(const Umpire& umpire, CombatEvent kind, int unit, int target = Field::nobody,
              int number = 0, Harm harm = {}) const {
        umpire.tell(kind, field_[unit].side, unit, target, number, harm);
    }

    // rowing.cpp
    bool advance(Course& course, int limit) const {
        const Cell next = course.order.cell + field_.board().step(course.order.facing);
        if (course.speed() >= limit || !field_.isFree(next)) return false;
        course.order.cell = next;
        ++(course.turn == 0 ? course.before : course.after);
        return true;
    }
    template <class Visit>
    void offer(Course course, int limit, Visit& visit) const {
        visit(course);
        if (course.speed() >= limit || course.speed() + 1 < rules().closing.ramSpeed) return;
        Order& ram = course.order;
        ram.kind = OrderKind::Ram;
        ram.target =
            field_.enemyAt(ram.cell + field_.board().step(ram.facing), field_[ram.unit].side);
        if (ram.isAttack()) visit(course);
    }
    std::optional<Course> courseFor(const Order& order) const;
    Course usualCourse(int unit) const;
    bool strain(int unit, const Umpire& umpire);
    void row(Course course, const Umpire& umpire);
    void restOars(int unit, const Umpire& umpire);

    // shooting.cpp
    int crewOf(int unit, int mount) const;
    bool isReady(int unit, int mount) const;
    int idleMarines(int unit) const;
    Volley volleyOf(const Order& shot) const;
    int armourAgainst(int target, Aim aim) const;
    bool isWorthTaking(const Order& shot, const Volley& volley) const;
    int reachOf(int unit) const;
    void addShots(int unit, std::vector<Option>& options) const;
    void strikeMen(int target, Aim aim, int men, int damage, Harm& harm);
    void shootEngine(const Order& shot, int mount, int modifier, Harm& harm, Dice& dice);
    bool shoot(const Order& shot, const Umpire& umpire);
    void shootAtWill(int unit, const Umpire& umpire);

    // boarding.cpp
    bool mayClose(const Order& order) const;
    void addClosings(int unit, std::vector<Option>& options) const;
    bool isMutual(const Order& order) const;
    void close(const Order& order, const Umpire& umpire);
    void castOff(int unit);
    void takeStock(int unit);
    void strikeBlows(int unit, const Company& company, const Umpire& umpire);
    void testNerves(const Numbers<32>& ships, bool ofDefenders, const Umpire& umpire);
    void fightMelees(const Umpire& umpire);

    // outlook.cpp
    double chanceToMake(const Order& move) const;

    // damage.cpp
    void hole(int unit, int damage, int by);
    void checkHull(int unit, const Umpire& umpire);
    void lose(int unit, UnitFate fate);
    void founder(int unit, const Umpire& umpire);
    void burn(int unit, const Umpire& umpire);
    void burnAndSink(const Umpire& umpire);

    std::shared_ptr<const Fixed> fixed_;
};

} // namespace periplus::battle::galley
