#include "core/campaign/court/states.h"

#include "core/base/algorithm.h"
#include "core/base/limits.h"
#include "core/campaign/court/diplomacy.h"
#include "core/campaign/forces.h"
#include "core/campaign/leaders.h"
#include "core/campaign/naming.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"
#include "core/campaign/roster.h"

namespace periplus {
namespace {

void loseForces(const Turn& turn, KingdomId kingdom, Event& event) {
    Campaign& state = turn.state;
    for (const ArmyId army :
         state.armies.select([&](const Army& each) { return each.kingdom == kingdom; }))
        changeUnits(state, army, -state.armies[army].units, Cause::Disbanded);
    for (const FleetId fleet :
         state.fleets.select([&](const Fleet& each) { return each.kingdom == kingdom; })) {
        const std::vector<ShipId> ships = state.fleets[fleet].ships;
        std::ranges::copy(ships, std::back_inserter(event.lost));
        loseShips(state, ships, Cause::Disbanded);
        regroup(state, fleet);
    }
}

void loseCourt(Campaign& state, KingdomId kingdom, KingdomId conqueror) {
    const LeaderId ruler = std::exchange(state.kingdoms[kingdom].ruler, {});
    state.kingdoms[kingdom].heir = {};
    for (const LeaderId id :
         state.leaders.select([&](const Leader& leader) { return leader.kingdom == kingdom; })) {
        if (id != ruler || !conqueror) {
            endLeader(state, id, LeaderFate::Retired);
            continue;
        }
        Leader& leader = state.leaders[id];
        leader.kingdom = conqueror;
        leader.conquered = true;
        leader.captor = {};
        leader.shipsBrought = 0;
    }
}

template <class Row, class Test>
void retireIf(Table<Row>& table, Test passes) {
    table.retire(table.select(passes));
}

} // namespace

KingdomId foundState(const Turn& turn, TribanId seat, Origin origin, KingdomId like) {
    Campaign& state = turn.state;
    const Names& names = turn.world.names;
    const bool nomads = origin == Origin::Nomads;
    const auto old = std::ranges::find_if(state.kingdoms, [&](const Kingdom& kingdom) {
        return kingdom.ended && (kingdom.origin == Origin::Nomads) == nomads &&
               (nomads || kingdom.seat == seat);
    });
    const bool isNew = old == state.kingdoms.end();
    if (isNew && state.kingdoms.size() >= limits::kingdoms) return {};
    const Kingdom& model = state.kingdoms[like];
    Kingdom made =
        isNew
            ? Kingdom{.name = newKingdomName(state, nomads ? names.nomads : turn.map()[seat].name),
                      .colour = names.colours.empty()
                                    ? model.colour
                                    : names.colours[state.kingdoms.size() % countOf(names.colours)],
                      .people = model.people,
                      .troops = model.troops,
                      .builds = model.builds}
            : *old;
    const bool counted = std::exchange(made.ended, {}) == state.now().id;
    made.capital = made.seat = made.bankAt = seat;
    made.origin = origin;
    if (origin != Origin::Settled)
        made.troops = nomads ? turn.rules().troops.nomads : turn.rules().troops.invaders;
    made.realm = Realm::Triban;
    const KingdomId id = isNew ? state.kingdoms.add(made).id : (*old = made).id;
    if (!counted) state.strengths.archive({.season = state.now().id, .kingdom = id});
    return id;
}

void endState(const Turn& turn, KingdomId kingdom, KingdomId conqueror) {
    Campaign& state = turn.state;
    const bool settled = state.kingdoms[kingdom].origin == Origin::Settled;
    Event event{.kind = settled ? CourtEvent::StateEnded : CourtEvent::HordeGone,
                .kingdom = kingdom,
                .place = state.kingdoms[kingdom].capital,
                .cause = Cause::Disbanded};
    loseForces(turn, kingdom, event);
    turn.tell(event);
    loseCourt(state, kingdom, conqueror);
    for (Holding& holding : state.holdings)
        if (holding.kingdom == kingdom) holding.kingdom = {};
    for (Relation& relation : state.relations)
        if (relation.kingdom == kingdom || relation.other == kingdom)
            relation = {relation.id, relation.kingdom, relation.other};
    retireIf(state.tributes, [&](const Tribute& tribute) {
        return tribute.kingdom == kingdom || tribute.payer == kingdom;
    });
    retireIf(state.loans,
             [&](const Loan& loan) { return loan.kingdom == kingdom || loan.lender == kingdom; });
    retireIf(state.feuds, [&](const Feud& feud) { return feud.kingdom == kingdom; });
    retireIf(state.omens, [&](const Omen& omen) { return omen.target == kingdom; });
    Kingdom& ended = state.kingdoms[kingdom];
    ended.ended = state.now().id;
    ended.player = false;
    ended.bank = ended.hiredShips = ended.hiredUnits = 0;
    ended.aim = {};
    keepThePeace(turn);
}

Holding& survey(const Turn& turn, TribanId land) {
    Table<Holding>& holdings = turn.state.holdings;
    if (holdings.find({land.value})) return holdings[{land.value}];
    Holding holding{{land.value}};
    holding.armyValue = turn.dice.sum(RollKind::ArmyValue, turn.rules().states.armyValue);
    if (turn.map()[land].harbour)
        holding.shipValue = turn.dice.sum(RollKind::ShipValue, turn.rules().states.shipValue);
    turn.tell({.kind = CourtEvent::Surveyed,
               .place = land,
               .ships = holding.shipValue,
               .units = holding.armyValue});
    return holdings.add(holding);
}

// Invaders who have won more land than they came from stay, and become a state like any other.
void disbandHordes(const Turn& turn) {
    Campaign& state = turn.state;
    for (const KingdomId id : livingKingdoms(state)) {
        const Origin origin = state.kingdoms[id].origin;
        const bool spent = strengthOf(state, id).units == 0;
        if (origin == Origin::Settled ||
            (!spent && (origin == Origin::Nomads || isAtWar(state, id))))
            continue;
        if (landsOf(state, id).size() > 1) {
            state.kingdoms[id].origin = Origin::Settled;
            turn.tell({.kind = CourtEvent::InvadersSettled,
                       .kingdom = id,
                       .place = state.kingdoms[id].capital});
        } else {
            endState(turn, id);
        }
    }
}

} // namespace periplus
