#include "core/campaign/court/happenings.h"

#include "core/base/algorithm.h"
#include "core/campaign/court/blight.h"
#include "core/campaign/court/diplomacy.h"
#include "core/campaign/court/states.h"
#include "core/campaign/court/succession.h"
#include "core/campaign/forces.h"
#include "core/campaign/leaders.h"
#include "core/campaign/musters.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"
#include "core/campaign/roster.h"
#include "core/world/nearness.h"

namespace periplus {
namespace {

void blightLands(const Turn& turn, Event event, const std::vector<TribanId>& lands, int blight) {
    for (const TribanId land : lands) addBlight(turn.state, land, blight);
    turn.tell(std::move(event));
}

void loseShipsTo(const Turn& turn, Event event, const std::vector<FleetId>& fleets, int ships) {
    event.cause = Cause::Disaster;
    event.lost = takeShips(turn, fleets, ships, Cause::Disaster);
    event.ships = countOf(event.lost);
    turn.tell(std::move(event));
}

void quake(const Turn& turn, Event event) {
    const Campaign& state = turn.state;
    std::vector<FleetId> fleets = fleetsOf(state, event.kingdom);
    std::erase_if(fleets, [&](FleetId fleet) { return !state.fleets[fleet].inPort(); });
    if (fleets.empty()) return turn.tell(event);
    event.place = state.fleets[fleets[turn.lots.below(countOf(fleets))]].berth;
    std::erase_if(fleets, [&](FleetId fleet) { return state.fleets[fleet].berth != event.place; });
    loseShipsTo(turn, event, fleets,
                turn.dice.sum(RollKind::Earthquake, turn.rules().chance.earthquake));
}

void changeSides(Campaign& state, KingdomId from, KingdomId to, Event& event) {
    for (const ArmyId id : state.armies.select([&](const Army& army) {
             return army.kingdom == from && army.place && ownerOf(state, army.place) == to;
         })) {
        const Army old = state.armies[id];
        changeUnits(state, id, -old.units, Cause::Secession);
        changeUnits(state,
                    state.armies.add({.name = old.name, .kingdom = to, .place = old.place}).id,
                    old.units, Cause::Secession);
    }
    for (const FleetId id : fleetsOf(state, from)) {
        const Fleet old = state.fleets[id];
        if (!old.inPort() || old.size() == 0 || old.army || ownerOf(state, old.berth) != to)
            continue;
        const FleetId rebels =
            state.fleets
                .add({.name = old.name, .kingdom = to, .water = old.water, .berth = old.berth})
                .id;
        for (const ShipId ship : old.ships) captureShip(state, ship, rebels, Cause::Secession);
        std::ranges::copy(old.ships, std::back_inserter(event.involved));
        regroup(state, rebels);
        regroup(state, id);
    }
}

/// The Tribans nearest to the one that is farthest from the capital.
void secede(const Turn& turn, KingdomId kingdom) {
    Campaign& state = turn.state;

    std::vector<TribanId> lands = landsOf(state, kingdom);
    const int leaving = divideRoundingUp(countOf(lands), turn.rules().chance.secedesOneIn);
    std::erase(lands, state.kingdoms[kingdom].capital);
    const TribanId farthest =
        std::ranges::max(lands, {}, awayFrom(turn.map(), state.kingdoms[kingdom].capital));
    std::ranges::stable_sort(lands, {}, awayFrom(turn.map(), farthest));
    lands.resize(std::min(leaving, countOf(lands)));
    const TribanId seat = std::ranges::max(
        lands, {}, [&](TribanId land) { return state.holdings[{land.value}].worth(); });
    const KingdomId rebels = foundState(turn, seat, Origin::Settled, kingdom);
    if (!rebels) return;
    for (const TribanId land : lands)
        state.holdings[{land.value}].kingdom = state.holdings[{land.value}].native = rebels;
    if (lands.size() > 1) state.kingdoms[rebels].realm = Realm::Kingdom;
    if (contains(lands, state.kingdoms[kingdom].bankAt))
        state.kingdoms[kingdom].bankAt = state.kingdoms[kingdom].capital;
    Event event{.kind = ChanceEvent::Seceded,
                .kingdom = rebels,
                .rival = kingdom,
                .place = seat,
                .number = countOf(lands),
                .cause = Cause::Secession};
    changeSides(state, kingdom, rebels, event);
    turn.tell(event);
    beginWar(turn, rebels, kingdom);
    relate(state, rebels, kingdom).civil = true;
}

void civilWar(const Turn& turn, KingdomId kingdom) {
    if (landsOf(turn.state, kingdom).size() > 1) return secede(turn, kingdom);
    const LeaderId ruler = turn.state.kingdoms[kingdom].ruler;
    if (!ruler) return;
    turn.tell({.kind = ChanceEvent::Overthrown, .kingdom = kingdom, .leader = ruler});
    endLeader(turn.state, ruler, LeaderFate::Retired);
}

void greatLeader(const Turn& turn, KingdomId kingdom) {
    const auto office = static_cast<Office>(turn.lots.below(countOf(namesOf<Office>())));
    turn.tell({.kind = ChanceEvent::GreatLeader,
               .kingdom = kingdom,
               .leader = diceLeader(turn, kingdom, office, RollKind::GreatLeader)});
}

/// With the neighbour who is the least friendly, of those that can be reconciled.
void marry(const Turn& turn, KingdomId kingdom) {
    const Relation* worst = nullptr;
    for (const Relation& relation : turn.state.relations)
        if ((relation.kingdom == kingdom || relation.other == kingdom) && relation.met &&
            !relation.held && (!worst || relation.score > worst->score))
            worst = &relation;
    if (!worst) return;
    turn.tell({.kind = ChanceEvent::Married, .kingdom = worst->kingdom, .rival = worst->other});
    changeScore(turn, worst->id, std::max(0, worst->score - turn.rules().chance.marriage));
}

void findCards(const Turn& turn, Event event, RollKind kind) {
    event.number = std::max(0, turn.dice.sum(kind, *amountFor(turn.rules(), kind)));
    earnCards(turn, event.kingdom, event.number);
    turn.tell(std::move(event));
}

} // namespace

void befall(const Turn& turn, KingdomId kingdom, Happening happening) {
    Campaign& state = turn.state;
    const ChanceRules& rules = turn.rules().chance;
    const TribanId capital = state.kingdoms[kingdom].capital;
    const auto news = [&](ChanceEvent kind) {
        return Event{.kind = kind, .kingdom = kingdom, .place = capital};
    };
    switch (happening) {
    case Happening::Plague:
        addBlight(state, capital, rules.plague);
        return blightLands(turn, news(ChanceEvent::Plague), turn.map()[capital].shores,
                           rules.plague);
    case Happening::Famine:
        return blightLands(turn, news(ChanceEvent::Famine), landsOf(state, kingdom), rules.famine);
    case Happening::Earthquake: return quake(turn, news(ChanceEvent::Earthquake));
    case Happening::Death: {
        const auto court =
            state.leaders.select([&](const Leader& leader) { return leader.kingdom == kingdom; });
        if (!court.empty()) dieAtHome(turn, court[turn.lots.below(countOf(court))]);
        return;
    }
    case Happening::CivilWar: return civilWar(turn, kingdom);
    case Happening::Pirates: {
        Event event = news(ChanceEvent::Pirates);
        const int wanted = std::max(0, turn.dice.sum(RollKind::Pirates, rules.pirates));
        event.number = spendCards(state, kingdom, wanted);
        return loseShipsTo(turn, event, fleetsOf(state, kingdom), wanted - event.number);
    }
    case Happening::Harvest: return findCards(turn, news(ChanceEvent::Harvest), RollKind::Harvest);
    case Happening::Silver: return findCards(turn, news(ChanceEvent::Silver), RollKind::Silver);
    case Happening::GreatLeader: return greatLeader(turn, kingdom);
    case Happening::Marriage: return marry(turn, kingdom);
    }
}

} // namespace periplus
