#include "core/base/algorithm.h"
#include "core/battle/scruby/battle.h"

namespace periplus::battle::scruby {
namespace {

double meanKills(const Rules& rules, const Throw& made, int figures) {
    const Distribution kills = killsOf(rules, made);
    double mean = 0;
    for (int dead = 0; dead < kills.size(); ++dead) mean += kills[dead] * std::min(dead, figures);
    return mean;
}

} // namespace

// A charge is tried on a copy, so that the melee is the one that the rules would fight.
Prospect Battle::prospectOf(const Order& attack) const {
    const int unit = attack.unit;
    if (attack.kind == OrderKind::Shoot)
        return {.kills = meanKills(rules(), shotOf(unit, figuresOf(unit), attack.target),
                                   figuresOf(attack.target))};
    Battle trial = *this;
    trial.march(attack);
    Prospect odds;
    for (const Attack& ours : trial.meleeOf(unit))
        odds.kills += meanKills(rules(), ours.made, figuresOf(ours.target));
    for (const int foe : trial.foesOf(unit))
        for (const Attack& theirs : trial.meleeOf(foe))
            if (theirs.target == unit)
                odds.dead += meanKills(rules(), theirs.made, figuresOf(unit));
    return odds;
}

std::string Battle::remarkOn(const Order& order) const {
    if (order.kind != OrderKind::Charge) return {};
    Battle trial = *this;
    trial.march(order);
    const Unit& target = field_[order.target];
    std::string text = fmt::format("That is one round of melee, on their {}.",
                                   wordFor(sectorOf(target.cell, target.facing, order.cell)));
    for (const auto& [unit, other] :
         {std::pair(order.unit, order.target), {order.target, order.unit}})
        if (trial.shootsOnContact(unit) && trial.band(unit).meets == other)
            text += fmt::format(
                " {} {} volley comes first, for {:.1f} more.",
                unit == order.unit ? "Your" : "Their",
                wordFor(musterOf(unit).type.weapon.value_or(Weapon{})),
                meanKills(rules(), shotOf(unit, figuresOf(unit), other), figuresOf(other)));
    return text;
}

std::string Battle::describe(int unit) const {
    const Muster& muster = musterOf(unit);
    const TroopType& type = muster.type;
    if (isGeneral(unit))
        return fmt::format("He does not fight, but steadies units within {} inches.",
                           rules().morale.generalWithin.value);
    std::string text =
        fmt::format("{} {}", capitalised(wordFor(type.armour)), wordFor(type.service));
    if (type.drill != Drill::Loose) text += ", " + wordFor(type.drill);
    if (muster.standard) text += ", with a standard";
    if (band(unit).temper >= Band::Berserk) text += ", berserk";
    return band(unit).routing ? text + ", in rout" : text;
}

Condition Battle::conditionOf(int unit) const {
    const Muster& muster = musterOf(unit);
    return {.left = figuresOf(unit),
            .whole = muster.figures,
            .perStand = muster.perStand,
            .frontage = muster.frontage,
            .berserk = band(unit).temper >= Band::Berserk,
            .failing = band(unit).routing};
}

std::vector<SheetLine> Battle::sheetOf(int unit) const {
    const Muster& muster = musterOf(unit);
    const int inches =
        isDeploying() ? muster.type.move.value : allowanceOf(unit) - band(unit).spent;
    const SheetLine move{"Move", fmt::format("{} in", inches)};
    if (isGeneral(unit)) return {move};
    std::string terms;
    forEachFactor(unit, [&](std::string_view name, int value) {
        terms += terms.empty() ? std::to_string(value) : fmt::format(", {:+} {}", value, name);
    });
    std::vector<SheetLine> lines{
        {"Figures", fmt::format("{} of {}", figuresOf(unit), muster.figures), figuresOf(unit),
         muster.figures},
        move,
        {"Fights", fmt::format("{} of {} stands", counted(muster.type.ranks, "rank", "ranks"),
                               muster.frontage)},
        {"Saves on", fmt::format("{}+", saveOf(unit))},
        {"Morale", isDeploying() ? std::to_string(muster.type.morale) : terms}};
    if (muster.weapon && muster.type.weapon)
        lines.push_back(
            {capitalised(wordFor(*muster.type.weapon)),
             band(unit).disarmed ? "thrown" : fmt::format("{} in", muster.weapon->range.value)});
    return lines;
}

std::vector<Arc> Battle::arcsOf(int unit) const {
    if (!isArmed(unit) || !isStanding(unit)) return {};
    return {{-1, 1, 0, musterOf(unit).weapon->range / rules().marching.hex}};
}

Situation Battle::phase() const {
    Situation now{"Move",
                  "Click a unit, and then a hex to move, or an enemy to charge or shoot at. Any "
                  "that have not shot will do so at the end, but for pila.",
                  bound_.second ? "End the move, and fight" : "End the move",
                  "End it, and hold fire"};
    for (const int side : {0, 1}) {
        const int units =
            field_.last(side) - field_.first(side) - int{field_.setting().generals[side] >= 0};
        now.gauges.push_back({"Units standing", side, standingOf(side), units});
        now.gauges.push_back(
            {"Figures", side, worthAtStart(side) - worthLost(side), worthAtStart(side)});
    }
    return now;
}

} // namespace periplus::battle::scruby
