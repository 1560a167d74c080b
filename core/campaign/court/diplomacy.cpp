#include "core/campaign/court/diplomacy.h"

#include "core/base/algorithm.h"
#include "core/campaign/forces.h"
#include "core/campaign/land/marching.h"
#include "core/campaign/leaders.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"
#include "core/dice/cards.h"
#include "core/world/nearness.h"
#include "core/world/routes.h"

#include <set>

namespace periplus {
namespace {

Event about(const Relation& relation, CourtEvent kind) {
    return {.kind = kind,
            .kingdom = relation.kingdom,
            .rival = relation.other,
            .number = relation.score};
}

/// The side that lost more Tribans, or else more battles, pays.
void exactTribute(const Turn& turn, const Relation& war) {
    const int ahead = war.tribansAhead != 0 ? war.tribansAhead : war.battlesAhead;
    const KingdomId winner = ahead > 0 ? war.kingdom : war.other;
    const KingdomId loser = ahead > 0 ? war.other : war.kingdom;
    if (ahead == 0 || turn.state.kingdoms[loser].origin != Origin::Settled) return;
    const DiplomacyRules& rules = turn.rules().diplomacy;
    const int cards = turn.dice.sum(RollKind::Tribute, rules.tribute);
    turn.state.tributes.add({{}, winner, loser, cards, rules.tributeYears});
    turn.tell(
        {.kind = CourtEvent::TributeAgreed, .kingdom = winner, .rival = loser, .number = cards});
}

/// A reliable politician acts only to avert or to cause a war, and an exceptional one in any case.
int nudgeFor(const CourtRules& rules, const Leader* politician, Wish wish, int before, int score) {
    if (!politician || politician->score < rules.reliable || wish == Wish::None) return 0;
    const bool exceptional = politician->score >= rules.exceptional;
    if (wish == Wish::War)
        return score < Relation::war && (exceptional || score == Relation::war - 1) ? 1 : 0;
    return score > 0 && (exceptional || (score == Relation::war && before < Relation::war)) ? -1
                                                                                            : 0;
}

void drawFor(const Turn& turn, Id<Relation> pair) {
    const Campaign& state = turn.state;
    const Relation relation = state.relations[pair];
    const Suit suit = Deck(turn.dice).draw(RollKind::Diplomacy).suit();
    int score = std::clamp(relation.score + int{suit == Suit::Spades} - int{suit == Suit::Hearts},
                           0, Relation::war);
    Event event = about(relation, CourtEvent::Envoys);
    event.number = score;
    turn.tell(event);
    KingdomId mover;
    for (const auto& [own, other] :
         {std::pair(relation.kingdom, relation.other), {relation.other, relation.kingdom}}) {
        const Leader* politician = officerOf(state, own, Office::Politician);
        const int nudge =
            nudgeFor(turn.rules().court, politician, relation.wishOf(own), relation.score, score);
        if (relation.wishOf(own) == Wish::War) mover = own;
        if (nudge == 0) continue;
        const bool heeded =
            turn.dice.check(RollKind::Politician, turn.rules().diplomacy.politician);
        const bool averted = heeded && score == Relation::war && relation.score < Relation::war;
        if (heeded) score += nudge;
        const CourtEvent kind = heeded ? CourtEvent::Persuaded : CourtEvent::Unheeded;
        turn.tell({.kind = averted ? CourtEvent::WarAverted : kind,
                   .kingdom = own,
                   .rival = other,
                   .leader = politician->id,
                   .number = score});
    }
    changeScore(turn, pair, score, mover);
}

int mightOf(const Campaign& state, KingdomId kingdom) {
    const Strength strength = strengthOf(state, kingdom);
    return strength.ships + strength.units;
}

void sendHome(const Turn& turn, Army& army) {
    const Campaign& state = turn.state;
    std::vector<TribanId> lands = landsOf(state, army.kingdom);
    std::erase_if(lands, [&](TribanId land) { return hasEnemyArmyAt(state, army.kingdom, land); });
    if (lands.empty()) return;
    moveArmy(army, std::ranges::min(lands, {}, awayFrom(turn.map(), army.place)));
    army.goal = {};
    army.overseas = false;
    turn.tell(periplus::about(army, LandEvent::SentHome));
}

} // namespace

std::vector<std::pair<KingdomId, KingdomId>> neighboursIn(const World& world,
                                                          const Campaign& state) {
    const std::vector<KingdomId> settled = settledKingdoms(state);
    std::set<std::pair<KingdomId, KingdomId>> pairs;
    for (const KingdomId kingdom : settled) {
        const std::vector<TribanId> lands = landsOf(state, kingdom);
        const Distances bySea(world.map, lands, {});
        for (const Holding& holding : state.holdings) {
            if (holding.kingdom <= kingdom || !contains(settled, holding.kingdom)) continue;
            const auto isNear = [&](TribanId next) {
                return world.map[next].isLand() ? ownerOf(state, next) == kingdom
                                                : bySea[next] <= world.rules.diplomacy.seaReach;
            };
            if (std::ranges::any_of(world.map[holding.triban()].neighbours, isNear))
                pairs.emplace(kingdom, holding.kingdom);
        }
    }
    return {pairs.begin(), pairs.end()};
}

void drawForPeace(const Turn& turn) {
    Campaign& state = turn.state;
    turn.rollFor({});
    for (const auto& [a, b] : neighboursIn(turn.world, state)) {
        Relation& relation = relate(state, a, b);
        if (relation.met) {
            if (relation.score < Relation::war) drawFor(turn, relation.id);
            continue;
        }
        relation.met = true;
        relation.score = turn.dice.lookUp(RollKind::FirstRelation, turn.rules().diplomacy.start);
        turn.tell(about(relation, CourtEvent::Envoys));
    }
}

void drawForWars(const Turn& turn) {
    turn.rollFor({});
    // A war that was declared in the autumn is fought for at least a year.
    for (const Id<Relation> war : turn.state.relations.select([](const Relation& each) {
             return each.score == Relation::war && !each.held && each.campaigns > 0;
         }))
        drawFor(turn, war);
}

void settleAttackers(const Turn& turn) {
    Campaign& state = turn.state;
    for (Relation& war : state.relations) {
        if (war.score != Relation::war) continue;
        if (war.campaigns++ > 0 || !war.attacker)
            war.attacker =
                mightOf(state, war.kingdom) >= mightOf(state, war.other) ? war.kingdom : war.other;
        turn.tell({.kind = CourtEvent::Attacks,
                   .kingdom = war.attacker,
                   .rival = war.attacker == war.kingdom ? war.other : war.kingdom});
    }
}

void beginWar(const Turn& turn, KingdomId declarer, KingdomId other) {
    setStance(turn.state, declarer, other, Stance::War);
    relate(turn.state, declarer, other).attacker = declarer;
    keepThePeace(turn);
}

void changeScore(const Turn& turn, Id<Relation> pair, int score, KingdomId mover) {
    Campaign& state = turn.state;
    const Relation was = state.relations[pair];
    const Stance before = stanceOf(state, was.kingdom, was.other);
    state.relations[pair].score = score;
    const Stance after = stanceOf(state, was.kingdom, was.other);
    if (after == before) return;
    if (after == Stance::War) {
        if (!mover)
            mover =
                mightOf(state, was.kingdom) >= mightOf(state, was.other) ? was.kingdom : was.other;
        const KingdomId other = mover == was.kingdom ? was.other : was.kingdom;
        turn.tell({.kind = CourtEvent::WarDeclared, .kingdom = mover, .rival = other});
        return beginWar(turn, mover, other);
    }
    if (before == Stance::War) {
        turn.tell(about(was, CourtEvent::PeaceMade));
        exactTribute(turn, was);
        state.relations[pair].civil = false;
    } else {
        turn.tell(about(was, after == Stance::Allied ? CourtEvent::AllianceMade
                                                     : CourtEvent::AllianceLapsed));
    }
    keepThePeace(turn);
}

void keepThePeace(const Turn& turn) {
    Campaign& state = turn.state;
    freePrisoners(turn);
    for (Fleet& fleet : state.fleets) {
        if (fleet.inPort() && !allied(state, fleet.kingdom, ownerOf(state, fleet.berth)))
            fleet.berth = {};
        if (fleet.landing && !mayEnter(state, fleet.kingdom, fleet.landing))
            fleet.goal = fleet.landing = {};
    }
    for (Army& army : state.armies)
        if (army.place && !mayEnter(state, army.kingdom, army.place)) sendHome(turn, army);
}

} // namespace periplus
