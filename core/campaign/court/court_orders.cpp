#include "core/campaign/court/court_orders.h"

#include "core/base/algorithm.h"
#include "core/base/limits.h"
#include "core/campaign/court/blight.h"
#include "core/campaign/musters.h"
#include "core/campaign/orders.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"
#include "core/campaign/roster.h"

namespace periplus {

using enum Objection;

MaybeObjection examine(const World& world, const Campaign& state, const action::BuyCards& buy) {
    if (const auto objection = objectionToOrders(state, buy.kingdom)) return objection;
    if (buy.cards < 1) return NothingChosen;
    const Leader* administrator = officerOf(state, buy.kingdom, Office::Administrator);
    return administrator && administrator->score / world.rules.trade.pointsPerCard >= buy.cards
               ? MaybeObjection()
               : TooFewPoints;
}

void perform(const Turn& turn, const action::BuyCards& buy) {
    const LeaderId administrator = officerOf(turn.state, buy.kingdom, Office::Administrator)->id;
    turn.state.leaders[administrator].score -= buy.cards * turn.rules().trade.pointsPerCard;
    earnCards(turn, buy.kingdom, buy.cards);
    turn.tell({.kind = CourtEvent::CardsBought,
               .kingdom = buy.kingdom,
               .leader = administrator,
               .number = buy.cards});
}

MaybeObjection examine(const World& world, const Campaign& state, const action::Hire& hire) {
    if (const auto objection = objectionToOrders(state, hire.kingdom)) return objection;
    const int units = hire.units.value_or(0);
    const int ships = hire.ships.value_or(0);
    if (std::min(units, ships) < 0 || units > limits::armyUnits) return BadNumber;
    if (ships > limits::ships - state.ships.size()) return TooManyShips;
    if (units + ships == 0) return NothingChosen;
    if (units + ships > state.kingdoms[hire.kingdom].bank) return TooFewCards;
    return ships == 0 || chiefPortOf(world.map, state, hire.kingdom) ? MaybeObjection() : NoPort;
}

void perform(const Turn& turn, const action::Hire& hire) {
    Campaign& state = turn.state;
    Event event{.kind = CourtEvent::Hired,
                .kingdom = hire.kingdom,
                .ships = hire.ships.value_or(0),
                .units = hire.units.value_or(0),
                .cause = Cause::Hired};
    Kingdom& kingdom = state.kingdoms[hire.kingdom];
    event.number = spendCards(state, kingdom.id, event.units + event.ships);
    kingdom.hiredUnits += event.units;
    kingdom.hiredShips += event.ships;
    musterUnits(turn, kingdom.id, event.units, Cause::Hired);
    if (event.ships > 0)
        event.involved = gainShips(
            turn,
            musterFor(turn, kingdom.id, chiefPortOf(turn.map(), state, kingdom.id), kingdom.builds),
            event.ships, kingdom.builds, Cause::Hired);
    turn.tell(event);
}

MaybeObjection examine(const World& world, const Campaign& state, const action::MoveBank& move) {
    if (const auto objection = objectionToOrders(state, move.kingdom)) return objection;
    if (!world.map.has(move.to)) return NoSuchTriban;
    const bool free =
        !isBesieged(state, move.to) && !isBesieged(state, state.kingdoms[move.kingdom].bankAt);
    return ownerOf(state, move.to) == move.kingdom && free ? MaybeObjection() : BankCannotMove;
}

void perform(const Turn& turn, const action::MoveBank& move) {
    turn.state.kingdoms[move.kingdom].bankAt = move.to;
    turn.tell({.kind = CourtEvent::BankMoved, .kingdom = move.kingdom, .place = move.to});
}

MaybeObjection examine(const World&, const Campaign& state, const action::Instruct& instruct) {
    if (const auto objection = objectionToOrders(state, instruct.kingdom)) return objection;
    if (!state.kingdoms.find(instruct.other)) return NoSuchKingdom;
    return instruct.kingdom != instruct.other ? MaybeObjection() : SameKingdom;
}

void perform(const Turn& turn, const action::Instruct& instruct) {
    Relation& relation = relate(turn.state, instruct.kingdom, instruct.other);
    (relation.kingdom == instruct.kingdom ? relation.wish : relation.otherWish) = instruct.wish;
}

MaybeObjection examine(const World& world, const Campaign& state, const action::Decree& decree) {
    if (const auto objection = objectionToOrders(state, decree.kingdom)) return objection;
    if (decree.aim && !world.map.has(decree.aim)) return NoSuchTriban;
    if (decree.aim && !world.map[decree.aim].isLand()) return NotLand;
    if (!decree.heir) return {};
    if (!state.leaders.find(decree.heir)) return NoSuchLeader;
    return state.leaders[decree.heir].kingdom == decree.kingdom ? MaybeObjection() : OtherKingdom;
}

void perform(const Turn& turn, const action::Decree& decree) {
    Kingdom& kingdom = turn.state.kingdoms[decree.kingdom];
    if (decree.heir) kingdom.heir = decree.heir == kingdom.ruler ? LeaderId{} : decree.heir;
    kingdom.paysNomads = decree.payNomads.value_or(kingdom.paysNomads);
    kingdom.movesCentres = decree.moveCentres.value_or(kingdom.movesCentres);
    if (!decree.aim) return;
    kingdom.aim = decree.aim;
    kingdom.aimSince = turn.state.status().years;
}

} // namespace periplus
