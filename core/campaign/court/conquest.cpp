#include "core/campaign/court/conquest.h"

#include "core/campaign/court/diplomacy.h"
#include "core/campaign/court/states.h"
#include "core/campaign/court/trade.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"

#include <map>

namespace periplus {
namespace {

void loseLand(const Turn& turn, KingdomId loser, KingdomId conqueror, TribanId land) {
    Campaign& state = turn.state;
    Kingdom& kingdom = state.kingdoms[loser];
    if (kingdom.bankAt == land && kingdom.bank > 0) {
        turn.tell({.kind = CourtEvent::BankFell,
                   .kingdom = loser,
                   .place = land,
                   .number = kingdom.bank});
        if (conqueror) state.kingdoms[conqueror].bank += kingdom.bank;
        kingdom.bank = 0;
    }
    const std::vector<TribanId> left = landsOf(state, loser);
    if (left.empty()) return endState(turn, loser, conqueror);
    if (kingdom.capital == land) {
        kingdom.capital = std::ranges::max(
            left, {}, [&](TribanId each) { return state.holdings[{each.value}].worth(); });
        turn.tell({.kind = CourtEvent::CapitalMoved, .kingdom = loser, .place = kingdom.capital});
    }
    if (kingdom.bankAt == land) kingdom.bankAt = kingdom.capital;
}

/// Returns whether it has just become a kingdom.
bool rise(const Turn& turn, Kingdom& conqueror, const Kingdom* loser) {
    const bool endedAKingdom = loser && loser->ended && loser->realm != Realm::Triban;
    if (conqueror.realm == Realm::Empire || (conqueror.realm == Realm::Kingdom && !endedAKingdom))
        return false;
    conqueror.realm = conqueror.realm == Realm::Triban ? Realm::Kingdom : Realm::Empire;
    turn.tell({.kind = conqueror.realm == Realm::Kingdom ? CourtEvent::BecameKingdom
                                                         : CourtEvent::BecameEmpire,
               .kingdom = conqueror.id});
    return conqueror.realm == Realm::Kingdom;
}

} // namespace

void conquer(const Turn& turn, KingdomId conqueror, TribanId land) {
    Campaign& state = turn.state;
    const KingdomId loser = std::exchange(survey(turn, land).kingdom, conqueror);
    if (loser && conqueror) scoreWar(state, conqueror, loser, &Relation::tribansAhead);
    if (loser) loseLand(turn, loser, conqueror, land);
    if (conqueror) {
        const bool raidsACentre =
            state.holdings[{land.value}].centre && !isTrader(state, conqueror);
        if (rise(turn, state.kingdoms[conqueror], state.kingdoms.find(loser)) && !raidsACentre)
            rollForCentre(turn, conqueror);
        rollForTakenCentre(turn, conqueror, land);
    }
    retraceRoutes(turn.map(), state);
    keepThePeace(turn);
    checkVictory(turn);
}

bool hasWon(const Campaign& state, KingdomId kingdom) {
    std::map<int, bool> met;
    for (const Prize& prize : state.prizes)
        if (prize.kingdom == kingdom)
            met.try_emplace(prize.way, true).first->second &=
                allied(state, kingdom, ownerOf(state, prize.place));
    return std::ranges::any_of(met, [](const auto& way) { return way.second; });
}

void checkVictory(const Turn& turn) {
    Campaign& state = turn.state;
    for (const KingdomId kingdom : livingKingdoms(state)) {
        if (state.status().winner || !hasWon(state, kingdom)) continue;
        state.status().winner = kingdom;
        turn.tell({.kind = CourtEvent::Won, .kingdom = kingdom});
        for (Relation& relation : state.relations)
            if (state.kingdoms[relation.kingdom].origin != Origin::Nomads &&
                state.kingdoms[relation.other].origin != Origin::Nomads)
                relation.held = false;
    }
}

} // namespace periplus
