#include "core/formats/scenario.h"

#include "core/base/algorithm.h"
#include "core/campaign/corrections.h"
#include "core/campaign/forces.h"
#include "core/campaign/leaders.h"
#include "core/campaign/politics.h"
#include "core/campaign/roster.h"
#include "core/campaign/year.h"
#include "core/formats/files.h"
#include "core/formats/lookup.h"

namespace periplus {
namespace {

const std::string& checkedName(const std::string& name, std::string_view what) {
    if (!isName(name))
        refuse("Each {} needs a name, on one line of up to {} letters.", what, limits::nameBytes);
    return name;
}

TribanId landNamed(const Map& map, const std::string& name) {
    const TribanId id = map.named(name);
    if (!map[id].isLand()) refuse("{} is not land.", name);
    return id;
}

bool isColour(std::string_view text) {
    return text.size() == 7 && text[0] == '#' &&
           text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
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

    const Kingdom& kingdom = state.kingdoms.add({.name = power.name,
                                                 .colour = power.colour,
                                                 .capital = landNamed(world.map, power.capital),
                                                 .people = list == lists.end() ? "" : list->people,
                                                 .builds = power.builds,
                                                 .crew = power.crew});
    for (const Scenario::Land& land : power.holdings) {
        const TribanId place = landNamed(world.map, land.place);
        if (ownerOf(state, place)) refuse("{} has an owner already.", land.place);
        state.holdings.add({{place.value}, kingdom.id, land.ships, land.army});
    }
    if (ownerOf(state, kingdom.capital) != kingdom.id)
        refuse("Its capital, {}, is not among its holdings.", power.capital);
}

void relate(Campaign& state, const std::vector<std::vector<std::string>>& pairs, Stance stance) {
    for (const auto& pair : pairs) {
        if (pair.size() != 2) refuse("Each war and alliance must name two kingdoms.");
        const KingdomId a = lookUp(state.kingdoms, pair[0]);
        const KingdomId b = lookUp(state.kingdoms, pair[1]);
        if (stanceOf(state, a, b) != Stance::Neutral)
            refuse("{} and {} are the same kingdom, or are paired twice.", pair[0], pair[1]);
        setStance(state, a, b, stance);
    }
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
              const Scenario::Squadron& squadron) {
    if (squadron.ships.empty()) refuse("It has no ships.");
    const FleetId id = foundFleet(world, state, {.name = squadron.name, .kingdom = kingdom});
    for (const Scenario::Ships& ships : squadron.ships) addShips(world, state, id, ships);
    regroup(state, id);
    Fleet& fleet = state.fleets[id];
    const TribanId at = world.map.named(squadron.at);
    if (objectionToPlace(world.map, draughtOf(state, fleet), at))
        refuse("Its ships cannot lie at {}.", squadron.at);
    moor(world.map, state, fleet, at);
    if (!squadron.leader) return;
    const Leader& leader = state.leaders[lookUp(state.leaders, *squadron.leader)];
    if (leader.kingdom != kingdom || leader.fleet)
        refuse("{} serves another kingdom, or leads another fleet.", leader.name);
    putInCommand(state, leader.id, id);
}

void addForces(const World& world, Campaign& state, KingdomId kingdom,
               const Scenario::Power& power) {
    const LeaderRules& rules = world.rules.leaders;
    // The ships of a leader who is famous already are among those that the scenario lists.
    for (const Scenario::Warrior& warrior : power.leaders)
        state.leaders.add({.name = checkedName(warrior.name, "leader"),
                           .kingdom = kingdom,
                           .score = warrior.score,
                           .shipsBrought = rules.extraShips[rankOf(rules, warrior.score)]});
    for (const Scenario::Squadron& squadron : power.fleets)
        within(checkedName(squadron.name, "fleet"),
               [&] { addFleet(world, state, kingdom, squadron); });
    for (const Scenario::Troops& troops : power.armies)
        within(checkedName(troops.name, "army"), [&] {
            state.armies.add({.name = troops.name,
                              .kingdom = kingdom,
                              .units = troops.units,
                              .place = landNamed(world.map, troops.at),
                              .landed = state.now().id});
        });
}

} // namespace

Campaign deploy(const Scenario& scenario, const World& world) {
    if (!isName(scenario.title)) refuse("A scenario needs a title, on one line.");
    if (scenario.year == 0) refuse("A scenario needs a year, negative for BC. There is no year 0.");
    if (scenario.kingdoms.empty() || countOf(scenario.kingdoms) > limits::kingdoms)
        refuse("A scenario needs from 1 to {} kingdoms.", limits::kingdoms);
    Campaign state;
    state.statuses.add({.title = scenario.title, .windAxis = scenario.windAxis});
    openSeason(state, {scenario.year, scenario.season});
    for (const Scenario::Power& power : scenario.kingdoms)
        within(checkedName(power.name, "kingdom"), [&] { addKingdom(world, state, power); });
    relate(state, scenario.wars, Stance::War);
    relate(state, scenario.alliances, Stance::Allied);
    for (int i = 0; i < countOf(scenario.kingdoms); ++i)
        within(scenario.kingdoms[i].name,
               [&] { addForces(world, state, {i + 1}, scenario.kingdoms[i]); });
    countForces(state);
    return state;
}

} // namespace periplus
