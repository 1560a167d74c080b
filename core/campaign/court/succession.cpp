#include "core/campaign/court/succession.h"

#include "core/base/algorithm.h"
#include "core/campaign/leaders.h"
#include "core/campaign/naming.h"
#include "core/campaign/questions.h"
#include "core/campaign/realm.h"

namespace periplus {
namespace {

template <class T>
T byLot(const Turn& turn, const std::vector<T>& all) {
    return all.empty() ? T{} : all[turn.lots.below(countOf(all))];
}

std::vector<LeaderId> courtOf(const Campaign& state, KingdomId kingdom, bool conquered) {
    return state.leaders.select([&](const Leader& leader) {
        return leader.kingdom == kingdom && leader.conquered == conquered && !leader.captor;
    });
}

/// The one whom it has named, or else as the die says. None means someone new.
LeaderId successorIn(const Turn& turn, KingdomId kingdom) {
    if (const LeaderId named = std::exchange(turn.state.kingdoms[kingdom].heir, {})) return named;
    const Heir heir = turn.dice.lookUp(RollKind::Succession, turn.rules().court.succession);
    return heir == Heir::Newcomer
               ? LeaderId{}
               : byLot(turn, courtOf(turn.state, kingdom, heir == Heir::Conquered));
}

/// Returns the first of the new men.
LeaderId fillVacancies(const Turn& turn, KingdomId kingdom) {
    LeaderId first;
    for (const Office office : valuesOf<Office>()) {
        const int places = office == Office::Warrior ? turn.state.kingdoms[kingdom].warriors : 1;
        const auto holders = std::ranges::count_if(turn.state.leaders, [&](const Leader& leader) {
            return leader.kingdom == kingdom && leader.office == office && !leader.conquered;
        });
        for (auto filled = holders; filled < places; ++filled) {
            const LeaderId leader = diceLeader(turn, kingdom, office);
            turn.tell({.kind = CourtEvent::NewLeader, .kingdom = kingdom, .leader = leader});
            if (!first) first = leader;
        }
    }
    return first;
}

void fillOfficesOf(const Turn& turn, KingdomId kingdom) {
    Campaign& state = turn.state;
    const bool vacant = !state.kingdoms[kingdom].ruler;
    const bool names = vacant && state.kingdoms[kingdom].realm != Realm::Triban &&
                       !courtOf(state, kingdom, false).empty();
    LeaderId ruler = names ? successorIn(turn, kingdom) : LeaderId{};
    if (names) turn.tell({.kind = CourtEvent::ThroneEmpty, .kingdom = kingdom});
    if (ruler) state.leaders[ruler].conquered = false;
    const LeaderId newcomer = fillVacancies(turn, kingdom);
    if (!vacant) return;
    if (names && !ruler) ruler = newcomer;
    if (!ruler) ruler = naturalRulerOf(state, kingdom);
    state.kingdoms[kingdom].ruler = ruler;
    if (ruler) turn.tell({.kind = CourtEvent::Succeeded, .kingdom = kingdom, .leader = ruler});
}

} // namespace

LeaderId diceLeader(const Turn& turn, KingdomId kingdom, Office office, RollKind score) {
    const Amount& points = *amountFor(turn.rules(), score);
    Leader leader{.name = nextLeaderName(turn.world.names, turn.state.kingdoms[kingdom]),
                  .kingdom = kingdom,
                  .office = office};
    leader.score = std::max(0, turn.dice.sum(score, points));
    if (office == Office::Warrior) leader.landScore = std::max(0, turn.dice.sum(score, points));
    leader.born =
        turn.state.status().years - turn.dice.sum(RollKind::NewAge, turn.rules().court.newAge);
    leader.temper = byLot(turn, valuesOf<Temper>());
    leader.bent = byLot(turn, valuesOf<Bent>());
    return turn.state.leaders.add(leader).id;
}

int diesOn(const CourtRules& rules, int age) {
    const int band = age < rules.oldAge ? 0 : 1 + (age - rules.oldAge) / rules.ageBand;
    return rules.diesOn[std::min(band, countOf(rules.diesOn) - 1)];
}

void dieAtHome(const Turn& turn, LeaderId leader) {
    const Leader& dead = turn.state.leaders[leader];
    const bool ruled = turn.state.kingdoms[dead.kingdom].ruler == leader;
    turn.tell({.kind = ruled ? CourtEvent::RulerDied : CourtEvent::LeaderDied,
               .kingdom = dead.kingdom,
               .leader = leader,
               .number = ageOf(turn.state, dead)});
    endLeader(turn.state, leader, LeaderFate::Died);
}

void rollForDeaths(const Turn& turn) {
    const CourtRules& rules = turn.rules().court;
    for (const LeaderId id : turn.state.leaders.select([](const Leader&) { return true; })) {
        const Leader& leader = turn.state.leaders[id];
        const int age = ageOf(turn.state, leader);
        const int highest = diesOn(rules, age);
        const std::optional<bool> dies = askDeath(turn, id);
        if (dies ? *dies
                 : turn.dice.face({RollKind::Mortality, rules.deathDie, highest}) <= highest)
            dieAtHome(turn, id);
        else
            turn.tell({.kind = CourtEvent::LivedOn,
                       .kingdom = leader.kingdom,
                       .leader = id,
                       .number = age});
    }
}

LeaderId naturalRulerOf(const Campaign& state, KingdomId kingdom) {
    const Leader* ruler =
        isTrader(state, kingdom) ? officerOf(state, kingdom, Office::Administrator) : nullptr;
    const Leader* politician =
        isTrader(state, kingdom) ? officerOf(state, kingdom, Office::Politician) : nullptr;
    if (politician && (!ruler || politician->score > ruler->score)) ruler = politician;
    if (!ruler) ruler = officerOf(state, kingdom, Office::Warrior);
    return ruler ? ruler->id : LeaderId{};
}

void fillOffices(const Turn& turn) {
    turn.rollFor({});
    for (const KingdomId kingdom : settledKingdoms(turn.state)) fillOfficesOf(turn, kingdom);
}

} // namespace periplus
