#pragma once

#include "core/battle/field.h"
#include "core/battle/order.h"
#include "core/battle/outlook.h"
#include "core/dice/dice.h"
#include "core/encounter/combat.h"

#include <utility>

namespace periplus::battle {

class Commander;

/// What a volley or a round of blows did.
struct Harm {
    int hits = 0;
    int dead = 0;
    int damage = 0; ///< to a hull
};

/// What happened, in units' numbers.
struct Combat {
    CombatEvent kind = CombatEvent::Joined;
    int side = 0;
    int unit = -1;
    int target = -1;
    int number = 0;
    std::vector<Roll> rolls;
    Harm harm;
};

struct CombatLog {
    std::vector<Roll>& rolls; ///< thrown, and not yet claimed by an event
    std::vector<Combat> events;
    int subject = -1; ///< the unit that the dice are being thrown for
};

/// The dice of a battle, and its log if anyone is listening.
struct Umpire {
    Dice& dice;
    CombatLog* log = nullptr;

    void rollFor(int unit) const {
        if (log) log->subject = unit;
    }
    void tell(CombatEvent kind, int side, int unit = -1, int target = -1, int number = 0,
              Harm harm = {}) const {
        if (log)
            log->events.push_back(
                {kind, side, unit, target, number, std::exchange(log->rolls, {}), harm});
    }
};

/// A ruleset's own state, by name, for the store.
using Marks = std::map<std::string, int>;

/// One battle under one ruleset. Deploying, conceding and the ends that all rulesets share are
/// here. Each order runs on to the next point at which some side must decide.
class Fight {
public:
    Fight& operator=(const Fight&) = delete;
    virtual ~Fight() = default;

    const Field& field() const { return field_; }
    bool isDeploying() const { return field_.turn == 0; }
    int quietTurns() const { return std::max(0, field_.turn - 1 - field_.lastLoss); }

    /// Replaces `options` with the unit's, in order, each once and at its least cost.
    void listOptions(int unit, std::vector<Option>& options) const;
    /// Returns false, and changes nothing, if the order is not legal.
    bool give(const Order& order, const Umpire& umpire);

    Situation situation() const;
    BattleResult result() const;
    /// Ships out of action, or figures dead.
    int lossesOf(int side) const;
    /// The share of a side's worth that is gone, from 0 to 1.
    double shareLost(int side) const;

    virtual std::unique_ptr<Fight> clone() const = 0;
    virtual std::unique_ptr<Commander> makeCaptain() const = 0;
    virtual Prospect prospectOf(const Order& attack) const = 0;
    /// What the unit is bound for: an attack that it has declared, or its run if it is left alone.
    virtual std::optional<Order> intentOf(int unit) const = 0;
    /// A line on the unit's figures under these rules.
    virtual std::string describe(int unit) const = 0;
    virtual Condition conditionOf(int) const { return {}; }
    virtual std::vector<SheetLine> sheetOf(int) const { return {}; }
    virtual std::vector<Arc> arcsOf(int) const { return {}; }
    /// Anything more that the player should know before he gives a legal order.
    virtual std::string remarkOn(const Order&) const { return {}; }
    /// Whether the sides take turns a few units at a time, and not once each.
    virtual bool goesUnitByUnit() const { return false; }

    /// The last entry is the battle's own, after one for each unit.
    virtual std::vector<Marks> marks() const = 0;
    /// Refuses a state that these rules could not have left.
    virtual void restore(const Field& field, const std::vector<Marks>& marks) = 0;

protected:
    Fight(std::shared_ptr<const Setting> setting, int stalemateTurns)
        : field_(std::move(setting)), stalemateTurns_(stalemateTurns) {}
    Fight(const Fight&) = default;

    /// For an active unit of the moving side. Repeats do no harm.
    virtual void addOptions(int unit, std::vector<Option>& options) const = 0;
    /// As `give`, for an order to such a unit or an end of phase.
    virtual bool perform(const Order& order, const Umpire& umpire) = 0;
    virtual void beginTurn(const Umpire& umpire) = 0;
    virtual Situation phase() const = 0;
    /// In whatever these rules count a side's strength by.
    virtual int worthAtStart(int side) const = 0;
    virtual int worthLost(int side) const = 0;
    /// The units that keep a side in the battle.
    virtual int standingOf(int side) const { return field_.activeOf(side); }
    /// The last thing before the verdict.
    virtual void clearUp(const Umpire&) {}

    void win(int side, CombatEvent how, const Umpire& umpire);
    /// Ends the battle if a side has no unit standing. Returns whether it is over, for any reason.
    bool isOver(const Umpire& umpire);
    /// Begins the next turn, unless the battle has come to a stalemate.
    void endTurn(const Umpire& umpire);

    Field field_;

private:
    void draw(CombatEvent how, const Umpire& umpire);
    bool mayDeployAt(int unit, Cell cell) const;
    bool deploy(const Order& order, const Umpire& umpire);

    int stalemateTurns_;
};

} // namespace periplus::battle
