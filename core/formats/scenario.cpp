#include "core/formats/scenario.h"

#include "core/base/algorithm.h"
#include "core/campaign/corrections.h"
#include "core/campaign/court/succession.h"
#include "core/campaign/court/trade.h"
#include "core/campaign/forces.h"
#include "core/campaign/leaders.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"
#include "core/campaign/roster.h"
#include "core/campaign/year.h"
#include "core/formats/files.h"
#include "core/formats/lookup.h"
#include "core/formats/past.h"

namespace periplus {
namespace {

const std::string& checkedName(const std::string& name, std::string_view what) {
    if (!isName(name))
        refuse("Each {} needs a name, on one line of up to {} letters.", what, limits::nameBytes);
    return name;
}

void addHolding(const Map& map, Campaign& state, KingdomId owner, const Scenario::Land& land) {
    const TribanId place = landNamed(map, land.place);
    if (state.holdings.find({place.value})) refuse("{} has an owner already.", land.place);
    state.holdings.add(
        {{place.value}, owner, land.ships, land.army, owner, land.blight, land.centre});
}

void addKingdom(const World& world, Campaign& state, const Scenario::Power& power) {
    if (std::ranges::any_of(state.kingdoms,
                            [&](const Kingdom& k) { return sameWords(k.name, power.name); }))
        refuse("Two kingdoms have this name.");
    if (!isColour(power.colour)) refuse(R"(The colour must be written like "#b23a2e".)");
    const auto& lists = world.names.lists;
    const auto list = std::ranges::find_if(
        lists, [&](const NameList& known) { return sameWords(known.people, power.people); });
    if (list == lists.end() && !power.people.empty())
        refuse(R"(There are no ship names for a people called "{}".)", power.people);
    if (power.capital.empty()) refuse("It needs a capital.");

    Kingdom& kingdom = state.kingdoms.add({.name = power.name,
                                           .colour = power.colour,
                                           .capital = landNamed(world.map, power.capital),
                                           .people = list == lists.end() ? "" : list->people,
                                           .builds = power.builds,
                                           .crew = power.crew});
    kingdom.seat = kingdom.bankAt = kingdom.capital;
    kingdom.bank = power.cards;
    if (power.bank) kingdom.bankAt = landNamed(world.map, *power.bank);
    kingdom.shipsNamed = power.shipsNamed;
    kingdom.leadersNamed = power.leadersNamed;
    kingdom.troops =
        power.troops ? armyListNamed(world.rules.troops, *power.troops) : kingdom.people;
    kingdom.realm = power.rank.value_or(power.holdings.size() > 1 ? Realm::Kingdom : Realm::Triban);
    kingdom.warriors =
        std::max(1, static_cast<int>(std::ranges::count(power.leaders, Office::Warrior,
                                                        &Scenario::Warrior::office)));
    for (int way = 0; way < countOf(power.victory); ++way)
        for (const std::string& place : power.victory[way])
            state.prizes.add({{}, kingdom.id, way + 1, landNamed(world.map, place)});
    for (const Scenario::Land& land : power.holdings)
        addHolding(world.map, state, kingdom.id, land);
    if (ownerOf(state, kingdom.capital) != kingdom.id)
        refuse("Its capital, {}, is not among its holdings.", power.capital);
}

void pairOff(Campaign& state, const std::vector<std::vector<std::string>>& pairs, Stance stance) {
    for (const auto& pair : pairs) {
        if (pair.size() != 2) refuse("Each war and alliance must name two kingdoms.");
        const KingdomId a = lookUp(state.kingdoms, pair[0]);
        const KingdomId b = lookUp(state.kingdoms, pair[1]);
        if (stanceOf(state, a, b) != Stance::Neutral)
            refuse("{} and {} are the same kingdom, or are paired twice.", pair[0], pair[1]);
        setStance(state, a, b, stance);
        Relation& relation = relate(state, a, b);
        relation.held = stance == Stance::War && state.prizes.size() > 0;
        if (stance == Stance::War) relation.attacker = a;
    }
}

void addTies(const World& world, Campaign& state, const Scenario& scenario) {
    for (const Scenario::Standing& standing : scenario.relations) {
        pairOff(state, {{standing.kingdom, standing.other}}, Stance::Neutral);
        relate(state, lookUp(state.kingdoms, standing.kingdom),
               lookUp(state.kingdoms, standing.other))
            .score = standing.score;
    }
    for (const auto& ends : scenario.routes) {
        if (ends.size() != 2 || sameWords(ends[0], ends[1]))
            refuse("Each trade route must name two Tribans.");
        state.routes.add({{}, landNamed(world.map, ends[0]), landNamed(world.map, ends[1])});
    }
    retraceRoutes(world.map, state);
}

void addDealings(const Map& map, Campaign& state, const Scenario& scenario) {
    const auto kingdom = [&](const std::string& name) {
        return name.empty() ? KingdomId{} : lookUp(state.kingdoms, name);
    };
    const auto creditor = [&](const Scenario::Debt& debt) {
        if (!debt.to) refuse(R"(Each tribute and loan needs a "to".)");
        return lookUp(state.kingdoms, *debt.to);
    };
    for (const Scenario::Land& land : scenario.wilds) addHolding(map, state, {}, land);
    for (const Scenario::Debt& debt : scenario.tributes)
        state.tributes.add({{}, creditor(debt), kingdom(debt.kingdom), debt.amount, debt.years});
    for (const Scenario::Debt& debt : scenario.loans)
        state.loans.add({{}, lookUp(state.kingdoms, debt.kingdom), creditor(debt), debt.amount});
    for (const Scenario::Trouble& trouble : scenario.troubles) {
        const KingdomId victim = lookUp(state.kingdoms, trouble.kingdom);
        if (trouble.place)
            state.feuds.add({{}, victim, landNamed(map, *trouble.place), trouble.years});
        else
            state.omens.add({.target = victim,
                             .year = state.status().years + trouble.years,
                             .happening = trouble.event});
    }
}

LeaderId commanderFor(const Campaign& state, KingdomId kingdom, const std::string& name) {
    for (const Leader& leader : state.leaders)
        if (sameWords(leader.name, name) && !objectionToServing(state, leader.id, kingdom) &&
            !leader.fleet && !armyOf(state, leader.id))
            return leader.id;
    refuse("{} is no warrior of this kingdom, or leads another force.",
           state.leaders[lookUp(state.leaders, name)].name);
}

ArmyId addArmy(Campaign& state, KingdomId kingdom, const Scenario::Troops& troops, TribanId place) {
    return state.armies
        .add({.name = checkedName(troops.name, "army"),
              .kingdom = kingdom,
              .units = troops.units,
              .place = place,
              .leader = troops.leader ? commanderFor(state, kingdom, *troops.leader) : LeaderId{},
              .siege = troops.siege,
              .overseas = troops.overseas})
        .id;
}

void addShips(const World& world, Campaign& state, FleetId fleet, const Scenario::Ships& ships) {
    const Kingdom& kingdom = state.kingdoms[state.fleets[fleet].kingdom];
    if (ships.count > limits::ships - state.ships.size())
        refuse("At most {} ships may be afloat.", limits::ships);
    for (int i = 0; i < ships.count; ++i)
        enlistShip(world, state,
                   {.name = ships.name ? checkedName(*ships.name, "ship") : "",
                    .fleet = fleet,
                    .class_ = ships.class_.value_or(kingdom.builds),
                    .crew = ships.crew.value_or(kingdom.crew),
                    .hull = ships.hull});
}

void addFleet(const World& world, Campaign& state, KingdomId kingdom,
              const Scenario::Squadron& squadron, const std::vector<Scenario::Troops>& armies) {
    const FleetId id = foundFleet(world, state, {.name = squadron.name, .kingdom = kingdom});
    for (const Scenario::Ships& ships : squadron.ships) addShips(world, state, id, ships);
    for (const Scenario::Troops& troops : armies)
        if (sameWords(troops.aboard.value_or(""), squadron.name))
            takeAboard(state, addArmy(state, kingdom, troops, {}), id);
    if (!regroup(state, id)) refuse("It has no ships.");
    Fleet& fleet = state.fleets[id];
    const TribanId at = world.map.named(squadron.at);
    if (objectionToPlace(world.map, draughtOf(state, fleet), at))
        refuse("Its ships cannot lie at {}.", squadron.at);
    moor(world.map, state, fleet, at);
    if (squadron.leader) putInCommand(state, commanderFor(state, kingdom, *squadron.leader), id);
}

void addLeader(const LeaderRules& rules, Campaign& state, KingdomId kingdom,
               const Scenario::Warrior& warrior) {
    // The ships of a leader who is famous already are among those that the scenario lists.
    const Leader& leader = state.leaders.add(
        {.name = checkedName(warrior.name, "leader"),
         .kingdom = kingdom,
         .score = warrior.score,
         .shipsBrought =
             warrior.office == Office::Warrior ? rules.extraShips[rankOf(rules, warrior.score)] : 0,
         .captor = warrior.captor ? lookUp(state.kingdoms, *warrior.captor) : KingdomId{},
         .office = warrior.office,
         .landScore = warrior.land,
         .born = state.status().years - warrior.age,
         .temper = warrior.temper,
         .bent = warrior.bent,
         .conquered = warrior.conquered});
    if (warrior.rules) state.kingdoms[kingdom].ruler = leader.id;
}

void addForces(const World& world, Campaign& state, KingdomId kingdom,
               const Scenario::Power& power) {
    for (const Scenario::Land& land : power.holdings)
        if (land.native)
            state.holdings[{landNamed(world.map, land.place).value}].native =
                land.native->empty() ? KingdomId{} : lookUp(state.kingdoms, *land.native);
    for (const Scenario::Warrior& warrior : power.leaders)
        addLeader(world.rules.leaders, state, kingdom, warrior);
    if (!state.kingdoms[kingdom].ruler)
        state.kingdoms[kingdom].ruler = naturalRulerOf(state, kingdom);
    for (const Scenario::Squadron& squadron : power.fleets)
        within(checkedName(squadron.name, "fleet"),
               [&] { addFleet(world, state, kingdom, squadron, power.armies); });
    for (const Scenario::Troops& troops : power.armies)
        within(checkedName(troops.name, "army"), [&] {
            if (!troops.aboard)
                addArmy(state, kingdom, troops, landNamed(world.map, troops.at));
            else if (std::ranges::none_of(power.fleets, [&](const Scenario::Squadron& fleet) {
                         return sameWords(fleet.name, *troops.aboard);
                     }))
                refuse(R"(Its kingdom has no fleet called "{}".)", *troops.aboard);
        });
}

} // namespace

std::string armyListNamed(const TroopRules& rules, std::string_view name) {
    std::vector<std::string> names;
    for (const auto& [known, list] : rules.lists) {
        if (sameWords(known, name)) return known;
        names.push_back(known);
    }
    refuse(R"(Its troops must be {}, not "{}".)", listed(names, "or"), name);
}

TribanId landNamed(const Map& map, const std::string& name) {
    const TribanId id = map.named(name);
    if (!map[id].isLand()) refuse("{} is not land.", name);
    return id;
}

Campaign deploy(const Scenario& scenario, const World& world) {
    if (!isName(scenario.title)) refuse("A scenario needs a title, on one line.");
    if (scenario.year == 0) refuse("A scenario needs a year, negative for BC. There is no year 0.");
    if (countOf(scenario.kingdoms) > limits::kingdoms)
        refuse("A scenario may have at most {} kingdoms.", limits::kingdoms);
    Campaign state;
    state.statuses.add({.title = scenario.title, .windAxis = scenario.windAxis});
    openPresent(state, scenario);
    for (const Scenario::Power& power : scenario.kingdoms)
        within(checkedName(power.name, "kingdom"), [&] { addKingdom(world, state, power); });
    pairOff(state, scenario.wars, Stance::War);
    pairOff(state, scenario.alliances, Stance::Allied);
    addDealings(world.map, state, scenario);
    addTies(world, state, scenario);
    for (int i = 0; i < countOf(scenario.kingdoms); ++i)
        within(scenario.kingdoms[i].name,
               [&] { addForces(world, state, {i + 1}, scenario.kingdoms[i]); });
    countForces(state);
    enterPast(state, scenario);
    return state;
}

} // namespace periplus
