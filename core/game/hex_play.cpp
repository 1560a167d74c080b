#include "core/game/hex_play.h"

#include "core/base/algorithm.h"
#include "core/battle/commander.h"
#include "core/battle/formation.h"
#include "core/campaign/handoff.h"
#include "core/chronicle/words.h"
#include "core/dice/seeded_dice.h"

namespace periplus {
namespace {

using battle::OrderKind;
namespace hexes = battle::action;
using Reason = std::optional<std::string>;

/// None if it names a unit or a hex that is not there.
std::optional<battle::Order> orderOf(const battle::Field& field, const hexes::Give& give) {
    if (give.to >= OrderKind::Finish) return battle::Order{give.to};
    const int unit = give.unit ? field.setting().numberOf(*give.unit) : -1;
    const int target = give.target ? field.setting().numberOf(*give.target) : -1;
    if (unit < 0 || (give.target && target < 0)) return std::nullopt;
    const Hex here = field.board().hexOf(field[unit].cell);
    const Hex hex{give.column.value_or(here.column), give.row.value_or(here.row)};
    const int facing = give.facing.value_or(field[unit].facing);
    if (!field.board().has(hex) || facing < 0 || facing >= battle::directions) return std::nullopt;
    return battle::Order{give.to, unit,   field.board().cellOf(hex),
                         facing,  target, give.aim.value_or(battle::Aim::Hull)};
}

Reason objectionToEngaging(const World& world, const GameState& state,
                           const hexes::Engage& engage) {
    const std::optional<Encounter> waiting =
        state.hasCampaign() ? waitingEncounter(world, state) : std::nullopt;
    if (!waiting) return "No battle is waiting.";
    if (std::max(countOf(waiting->sides[0].units), countOf(waiting->sides[1].units)) >
        battle::mostUnits)
        return fmt::format("A hex battle takes at most {} units a side. Use the table.",
                           battle::mostUnits);
    try {
        battle::rulesetFor(*waiting, engage.rules);
    } catch (const Refusal& refusal) {
        return refusal.what();
    }
    return {};
}

std::string verbFor(OrderKind attack) {
    if (attack == OrderKind::Pitch) return "Hurl pitch at";
    return attack == OrderKind::Shoot ? "Shoot at" : capitalised(nameOf(attack));
}

/// The rules themselves are the judge: the order is tried on a copy, with dice that do not count.
Reason objectionToOrder(const GameState& state, const battle::Fight& fight,
                        const hexes::Give& give) {
    if (!state.battle()->isPlayers(fight.field().mover)) return "It is the computer's move.";
    if (!orderOf(fight.field(), give))
        return "The order names a unit, a hex or a facing that is not there.";
    SeededDice dice(0);
    if (carryOut(*fight.clone(), give, {dice})) return {};
    return fmt::format("That order cannot be given now, in the {} phase.", fight.situation().phase);
}

} // namespace

hexes::Give actionFor(const battle::Field& field, const battle::Order& order) {
    if (order.kind >= OrderKind::Finish) return {order.kind};
    const auto idOf = [&](int unit) { return field.setting().entrants[unit].unit.id; };
    const Hex hex = field.board().hexOf(order.cell);
    return {order.kind,   idOf(order.unit),
            hex.column,   hex.row,
            order.facing, order.isAttack() ? std::optional(idOf(order.target)) : std::nullopt,
            {},           order.aim == battle::Aim::Hull ? std::nullopt : std::optional(order.aim)};
}

Reason objectionTo(const World& world, const GameState& state, const battle::Fight* fight,
                   const hexes::Any& action) {
    if (const auto* engage = std::get_if<hexes::Engage>(&action))
        return fight ? Reason("The battle is on the hexes already.")
                     : objectionToEngaging(world, state, *engage);
    if (!fight) return "No battle is being fought on hexes.";
    const bool over = fight->field().verdict.has_value();
    if (std::holds_alternative<hexes::Conclude>(action)) {
        if (!state.hasCampaign()) return "This battle belongs to no campaign.";
        return over ? Reason() : "The battle is not over.";
    }
    if (over) return "The battle is over.";
    if (const auto* hand = std::get_if<hexes::HandOver>(&action);
        hand && hand->side != 0 && hand->side != 1)
        return "The side must be 0 or 1.";
    const auto* give = std::get_if<hexes::Give>(&action);
    return give ? objectionToOrder(state, *fight, *give) : Reason();
}

std::string describe(const battle::Fight* fight, const hexes::Any& action) {
    const auto name = [&](std::optional<int> id) {
        const battle::Setting& setting = fight->field().setting();
        return the(setting.entrants.at(setting.numberOf(id.value_or(0))).unit.name);
    };
    const auto order = [&](const hexes::Give& give) -> std::string {
        if (give.to == OrderKind::Finish) return std::string(fight->situation().finish);
        if (give.to == OrderKind::Pass) return std::string(fight->situation().pass);
        if (give.to == OrderKind::Concede) return "Break off";
        if (give.to == OrderKind::CutFree) return "Cut " + name(give.unit) + " free";
        if (give.to == OrderKind::BackOars) return "Back the oars of " + name(give.unit);
        if (give.target)
            return fmt::format("{} {}{} with {}", verbFor(give.to),
                               give.aim ? fmt::format("the {} of ", nameOf(*give.aim)) : "",
                               name(give.target), name(give.unit));

        return "Move " + (give.with.empty() ? name(give.unit)
                                            : forcesText(fight->field().setting().element,
                                                         countOf(give.with) + 1));
    };
    return std::visit(
        Overloaded{order,
                   [](const hexes::Engage& engage) {
                       return fmt::format("{} under {}",
                                          engage.watch.value_or(false) ? "Watch it" : "Fight it",
                                          battle::rulesetNamed(engage.rules).title);
                   },
                   [](const hexes::Delegate& delegate) -> std::string {
                       return delegate.toEnd.value_or(false) ? "Play it to the end"
                                                             : "Let the captain play";
                   },
                   [](const hexes::HandOver& hand) -> std::string {
                       return hand.player ? "Take command" : "Hand over to the computer";
                   },
                   [](const hexes::Conclude&) -> std::string { return "Back to the campaign"; }},
        action);
}

bool carryOut(battle::Fight& fight, const hexes::Give& give, const battle::Umpire& umpire) {
    const std::optional<battle::Order> order = orderOf(fight.field(), give);
    if (!order) return false;
    if (give.with.empty() || give.to != OrderKind::Move) return fight.give(*order, umpire);
    std::vector<int> units{order->unit};
    for (const int id : give.with)
        if (const int unit = fight.field().setting().numberOf(id);
            unit >= 0 && !contains(units, unit))
            units.push_back(unit);
    return moveTogether(fight, *order, units, umpire) > 0;
}

// The captain draws no lots, so its stream needs no seed.

void playForPlayer(battle::Fight& fight, const battle::Umpire& umpire) {
    Stream choices(0, Purpose::Choices);
    fight.makeCaptain()->command({fight, umpire, choices});
}

void playComputer(battle::Fight& fight, const battle::Umpire& umpire,
                  const std::function<bool()>& goOn) {
    Stream choices(0, Purpose::Choices);
    std::unique_ptr<battle::Commander> captain;
    while (!fight.field().verdict && goOn()) {
        if (!captain) captain = fight.makeCaptain();
        playPhase(*captain, {fight, umpire, choices});
    }
}

} // namespace periplus
