#include "core/campaign/land/field_battle.h"

#include "core/base/algorithm.h"
#include "core/campaign/court/blight.h"
#include "core/campaign/forces.h"
#include "core/campaign/land/marching.h"
#include "core/campaign/land/supply.h"
#include "core/campaign/leaders.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"
#include "core/campaign/roster.h"

#include <ranges>

namespace periplus {
namespace {

int landScoreOf(const Campaign& state, const Army& army) {
    return army.leader ? state.leaders[army.leader].landScore : -1;
}

/// A kingdom's armies and its allies', but for allies who are the foe's too.
Host gather(const Rules& rules, const Campaign& state, const Army& own, const Army& foe) {
    return hostOf(rules, state, state.armies.select([&](const Army& army) {
        return army.place == own.place && !army.fought &&
               allied(state, army.kingdom, own.kingdom) &&
               !allied(state, army.kingdom, foe.kingdom);
    }));
}

/// The way that it came if that is open, or else toward its own people.
TribanId lineOfRetreat(const Turn& turn, const Army& army) {
    const Campaign& state = turn.state;
    std::vector<TribanId> ways = turn.map()[army.place].shores;
    std::erase_if(ways, [&](TribanId land) {
        return !mayEnter(state, army.kingdom, land) || hasEnemyArmyAt(state, army.kingdom, land);
    });
    if (ways.empty()) return {};
    return std::ranges::max(ways, {}, [&](TribanId land) {
        return std::pair(!isHostile(state, army.kingdom, land), land == army.cameFrom);
    });
}

/// A beaten army that cannot fall back is lost. After a draw it stays.
void fallBack(const Turn& turn, const Host& host, bool beaten) {
    for (const ArmyId id : host.armies) {
        if (!turn.state.armies.find(id)) continue;
        Army& army = turn.state.armies[id];
        army.goal = {};
        const TribanId from = army.place;
        if (const TribanId to = lineOfRetreat(turn, army)) {
            moveArmy(army, to);
            Event event = about(army, LandEvent::Retreated);
            event.path = {from, to};
            turn.tell(event);
        } else if (beaten) {
            turn.tell(about(army, LandEvent::Trapped));
            changeUnits(turn.state, id, -army.units, Cause::Battle);
        }
    }
}

void takeLosses(const Turn& turn, const Host& host, const UnitLosses& losses) {
    for (const ArmyId army : host.armies | std::views::reverse) {
        if (!losses.contains(army)) continue;
        const Event end = about(turn.state.armies[army], VoyageEvent::ArmyLost);
        changeUnits(turn.state, army, -losses.at(army), Cause::Battle);
        if (losses.at(army) == end.units)
            turn.tell(
                {.kind = end.kind, .kingdom = end.kingdom, .army = end.army, .place = end.place});
    }
}

int lostBy(const Host& host, const UnitLosses& losses) {
    int lost = 0;
    for (const auto& [army, units] : losses) lost += contains(host.armies, army) ? units : 0;
    return lost;
}

LandEvent headline(const Matchup& match, Verdict verdict) {
    const std::optional<int> winner = winnerOf(verdict);
    if (!winner) return verdict == Verdict::Draw ? LandEvent::FieldDrawn : LandEvent::FieldDeclined;
    return match.values[*winner] < match.values[1 - *winner] ? LandEvent::FieldUpset
                                                             : LandEvent::FieldWon;
}

} // namespace

int militiaOf(const Rules& rules, const Campaign& state, const Army& army) {
    if (army.overseas || !army.place || state.kingdoms[army.kingdom].origin != Origin::Settled)
        return 0;
    for (const Army& other : state.armies)
        if (other.kingdom == army.kingdom &&
            std::pair(-other.units, other.id) < std::pair(-army.units, army.id))
            return 0;
    // Allies come on top of a state's own twelve.
    return std::max(0, rules.armies.fieldStrength -
                           std::max(0, army.units - unitsLentTo(state, army.kingdom)));
}

Host hostOf(const Rules& rules, const Campaign& state, std::vector<ArmyId> armies) {
    std::ranges::stable_sort(armies, std::greater(), [&](ArmyId id) {
        return std::pair(landScoreOf(state, state.armies[id]), state.armies[id].units);
    });
    const Army& first = state.armies[armies.front()];
    Host host{first.kingdom, std::move(armies), first.leader};
    for (const ArmyId id : host.armies) {
        host.units += state.armies[id].units;
        host.militia += militiaOf(rules, state, state.armies[id]);
    }
    return host;
}

std::optional<Host> enemiesAt(const Rules& rules, const Campaign& state, KingdomId kingdom,
                              TribanId land) {
    std::vector<ArmyId> armies = state.armies.select([&](const Army& army) {
        return army.place == land && atWar(state, kingdom, army.kingdom);
    });
    return armies.empty() ? std::nullopt : std::optional(hostOf(rules, state, std::move(armies)));
}

Turnout turnoutOf(const Rules& rules, const Host& host) {
    const int regulars = std::min<int>(host.units, rules.armies.mostInBattle);
    return {regulars, std::min(host.militia, rules.armies.mostInBattle - regulars)};
}

Combatant combatantOf(const Rules& rules, const Campaign& state, const Host& host) {
    const ArmyRules& armies = rules.armies;
    const auto [regulars, militia] = turnoutOf(rules, host);
    const Rank rank =
        host.leader ? rankOf(rules.leaders, state.leaders[host.leader].landScore) : Rank::None;
    return {regulars * armies.regularValue + militia * armies.militiaValue +
                rules.landBattle.leaderValue[rank],
            host.units};
}

Combatants combatantsOf(const Rules& rules, const Campaign& state, const FieldBattle& battle) {
    return {combatantOf(rules, state, battle.sides[0]), combatantOf(rules, state, battle.sides[1])};
}

Tally rollLandBattle(const Rules& rules, const Combatants& sides, Dice& dice) {
    return rollOnTable(rules.landBattle, {RollKind::LandBattle, RollKind::LandVictorLosses}, sides,
                       dice);
}

std::optional<FieldBattle> waitingFieldBattle(const Rules& rules, const Campaign& state) {
    if (state.status().phase != Phase::Fields) return std::nullopt;
    std::vector<const Army*> ashore;
    for (const Army& army : state.armies)
        if (army.place && !army.fought) ashore.push_back(&army);
    std::ranges::sort(ashore, {}, [](const Army* army) {
        return std::tuple(army->place, -army->arrival, army->id);
    });
    for (auto attacker = ashore.begin(); attacker != ashore.end(); ++attacker)
        for (auto defender = attacker + 1;
             defender != ashore.end() && (*defender)->place == (*attacker)->place; ++defender)
            if (atWar(state, (*attacker)->kingdom, (*defender)->kingdom))
                return FieldBattle{(*attacker)->place,
                                   {gather(rules, state, **attacker, **defender),
                                    gather(rules, state, **defender, **attacker)}};
    return std::nullopt;
}

void applyTally(const Turn& turn, const FieldBattle& battle, const Tally& tally) {
    UnitLosses losses;
    for (const int side : {0, 1}) {
        const std::vector<ArmyId>& armies = battle.sides[side].armies;
        int lost = tally.lost[side];
        for (auto army = armies.rbegin(); army != armies.rend() && lost > 0; ++army)
            lost -= losses[*army] = std::min(lost, turn.state.armies[*army].units);
    }
    applyLosses(turn, battle, tally.verdict, losses);
}

void applyLosses(const Turn& turn, const FieldBattle& battle, Verdict verdict,
                 const UnitLosses& losses, const std::vector<Event>& sequels) {
    Campaign& state = turn.state;
    const Matchup match =
        matchUp(turn.rules().landBattle, combatantsOf(turn.rules(), state, battle));
    const std::optional<int> winner = winnerOf(verdict);

    // 1. The news, as the winner or else the attacker would tell it.
    const int teller = winner.value_or(0);
    const Host& own = battle.sides[teller];
    const Host& foe = battle.sides[1 - teller];
    turn.tell({.kind = headline(match, verdict),
               .kingdom = own.kingdom,
               .rival = foe.kingdom,
               .leader = own.leader,
               .otherLeader = foe.leader,
               .army = own.armies.front(),
               .otherArmy = foe.armies.front(),
               .place = battle.land,
               .units = lostBy(own, losses),
               .rivalUnits = lostBy(foe, losses),
               .cause = Cause::Battle,
               .factors = {{FactorKind::AttackerArmy, match.values[0]},
                           {FactorKind::DefenderArmy, match.values[1]}}});
    for (const Event& sequel : sequels) turn.tell(sequel);
    for (const Host& host : battle.sides)
        for (const ArmyId army : host.armies) state.armies[army].fought = true;
    if (verdict == Verdict::Delay) return;

    // 2. Losses, points and the harm to the land.
    for (const int side : {0, 1}) {
        takeLosses(turn, battle.sides[side], losses);
        if (const LeaderId leader = battle.sides[side].leader)
            awardPoints(turn, leader, pointsFor(turn.rules().leaders, match, verdict, side),
                        &Leader::landScore);
    }
    addBlight(state, battle.land, turn.rules().blight.battle);
    if (winner) scoreWar(state, own.kingdom, foe.kingdom, &Relation::battlesAhead);

    // 3. The loser leaves the field, or after a draw the attacker.
    fallBack(turn, winner ? foe : own, winner.has_value());
}

} // namespace periplus
