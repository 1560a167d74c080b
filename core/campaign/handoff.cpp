#include "core/campaign/handoff.h"

#include "core/base/algorithm.h"
#include "core/campaign/land/order_of_battle.h"
#include "core/campaign/sea/battle.h"

#include <set>

namespace periplus {
namespace {

/// Water is a strait if it has shores that no land beside it joins.
Locale localeOf(const Map& map, const Triban& water) {
    if (water.isOpenSea()) return Locale::Open;
    if (water.ground != Ground::Sea) return Locale::Strait;
    std::vector<TribanId> joined{water.shores.front()};
    for (std::size_t next = 0; next != joined.size();)
        for (const TribanId land : map[joined[next++]].shores)
            if (contains(water.shores, land) && !contains(joined, land)) joined.push_back(land);
    return joined.size() == water.shores.size() ? Locale::Coast : Locale::Strait;
}

Encounter::Side sideFor(const Campaign& state, const Side& side) {
    const Kingdom& kingdom = state.kingdoms[side.kingdom];
    Encounter::Side made{kingdom.name, kingdom.colour};
    const Leader* leader = state.leaders.find(side.leader);
    if (leader) made.leader = {leader->name, leader->score};
    for (const FleetId fleet : side.fleets) {
        for (const ShipId id : state.fleets[fleet].ships) {
            const Ship& ship = state.ships[id];
            made.units.push_back(
                {id.value, ship.name, nameOf(ship.class_), ship.crew, ship.hull,
                 leader && id == state.fleets[leader->fleet].flagship,
                 ship.kingdom == kingdom.id ? "" : state.kingdoms[ship.kingdom].name});
        }
    }
    return made;
}

/// `ids` counts the units so far.
Encounter::Side sideFor(const Rules& rules, const Campaign& state, const Host& host, int ids) {
    const Kingdom& kingdom = state.kingdoms[host.kingdom];
    Encounter::Side made{kingdom.name, kingdom.colour};
    if (const Leader* leader = state.leaders.find(host.leader))
        made.leader = {leader->name, leader->landScore};
    const std::vector<Contingent> units = orderOfBattle(rules, state, host);
    for (int i = 0; i < countOf(units); ++i) {
        const Contingent& unit = units[i];
        const auto isAlike = [&](const Contingent& other) {
            return other.kingdom == unit.kingdom && other.levy.type == unit.levy.type;
        };
        const std::string& owner = state.kingdoms[unit.kingdom].name;
        std::string name = spaced(unit.levy.type);
        if (std::ranges::count_if(units, isAlike) > 1)
            name.insert(0, ordinalText(1 + static_cast<int>(std::count_if(
                                               units.begin(), units.begin() + i, isAlike))) +
                               ' ');
        // The kingdom is left off a name that would be too long with it.
        if (const std::string full = fmt::format("{} of {}", name, owner); isName(full))
            name = full;
        made.units.push_back({.id = ++ids,
                              .name = name,
                              .class_ = unit.levy.type,
                              .kingdom = unit.kingdom == kingdom.id ? "" : owner,
                              .figures = unit.levy.figures});
        if (unit.army && i % rules.troops.standardEvery == 0)
            made.units.back().extra.standard = true;
    }
    return made;
}

Encounter encounterOf(const World& world, const Campaign& state, const Engagement& battle) {
    return {.wind = nameOf(state.status().wind.value_or(Compass::North)),
            .locale = localeOf(world.map, world.map[battle.water]),
            .sides = {sideFor(state, battle.sides[0]), sideFor(state, battle.sides[1])}};
}

Encounter encounterOf(const World& world, const Campaign& state, const FieldBattle& battle) {
    Encounter made{.locale = lookUp<Locale>("The terrain", nameOf(world.map[battle.land].terrain))};
    for (const int side : {0, 1})
        made.sides[side] =
            sideFor(world.rules, state, battle.sides[side], countOf(made.sides[0].units));
    return made;
}

void addFate(const Encounter::Unit& unit, const BattleResult& result, action::Resolve& resolve) {
    const std::string title = fmt::format("{} (unit {})", unit.name, unit.id);
    if (!result.units.contains(unit.id) && !result.figuresLost.contains(unit.id))
        refuse("The result omits {}.", title);
    if (unit.figures) {
        if (!result.figuresLost.contains(unit.id))
            refuse(R"({} is a land unit, and needs "figures_lost".)", title);
        const int dead = result.figuresLost.at(unit.id);
        if (dead < 0 || dead > *unit.figures)
            refuse("{} has {} figures, and cannot lose {}.", title, *unit.figures, dead);
        return resolve.dead.push_back(dead);
    }
    if (!result.units.contains(unit.id)) refuse(R"({} is a ship, and needs a "fate".)", title);
    const UnitFate fate = result.fateOf(unit.id);
    if (fate == UnitFate::Sunk) resolve.sunk.push_back({unit.id});
    if (fate == UnitFate::Burnt) resolve.burnt.push_back({unit.id});
    if (fate == UnitFate::Captured) resolve.captured.push_back({unit.id});
}

/// Names are left out, so that a ship can be renamed while its battle is on the table.
std::uint64_t fingerprint(const Campaign& state, TribanId place, const Encounter& encounter) {
    const Status& status = state.status();
    std::string facts = fmt::format("{} {} {} {} {} {}", status.seed, state.now().id.value,
                                    status.move, status.diceDrawn, status.lotsDrawn, place.value);
    for (const Encounter::Side& side : encounter.sides) {
        facts += fmt::format("|{}", side.leader ? side.leader->score : -1);
        for (const Encounter::Unit& unit : side.units)
            facts +=
                fmt::format(" {} {} {} {}", unit.id, unit.class_, nameOf(unit.crew), unit.flagship);
    }
    return hashOf(facts);
}

} // namespace

std::optional<Meeting> waitingMeeting(const Rules& rules, const Campaign& state) {
    const auto isPlayers = [&](const auto& table, const auto& ids) {
        return std::ranges::any_of(
            ids, [&](auto id) { return state.kingdoms[table[id].kingdom].player; });
    };
    if (const std::optional<Engagement> battle = waitingBattle(state)) {
        const auto& [first, second] = battle->sides;
        return Meeting{
            Element::Sea,
            battle->water,
            {first.kingdom, second.kingdom},
            {isPlayers(state.fleets, first.fleets), isPlayers(state.fleets, second.fleets)}};
    }
    const std::optional<FieldBattle> battle = waitingFieldBattle(rules, state);
    if (!battle) return std::nullopt;
    const auto& [first, second] = battle->sides;
    return Meeting{Element::Land,
                   battle->land,
                   {first.kingdom, second.kingdom},
                   {isPlayers(state.armies, first.armies), isPlayers(state.armies, second.armies)}};
}

std::optional<Encounter> waitingEncounter(const World& world, const Campaign& state) {
    const std::optional<Engagement> atSea = waitingBattle(state);
    const std::optional<FieldBattle> onLand = waitingFieldBattle(world.rules, state);
    if (!atSea && !onLand) return std::nullopt;
    const TribanId place = atSea ? atSea->water : onLand->land;
    Encounter encounter =
        atSea ? encounterOf(world, state, *atSea) : encounterOf(world, state, *onLand);
    encounter.name = "Battle " + world.map[place].where;
    encounter.summary = dateText(state.now().date());
    encounter.id = fmt::format("{}-{}-{:016x}", nameOf(state.now().season),
                               std::abs(state.now().year), fingerprint(state, place, encounter));
    return encounter;
}

action::Resolve resolutionOf(const Encounter& encounter, const BattleResult& result) {
    if (result.encounter != encounter.id)
        refuse(R"(The result belongs to another battle, "{}". The one waiting is "{}".)",
               result.encounter, encounter.id);
    action::Resolve resolve{.result = result.verdict,
                            .firstLeader = result.leaders[0],
                            .secondLeader = result.leaders[1]};
    std::set<int> known;
    for (const Encounter::Side& side : encounter.sides) {
        for (const Encounter::Unit& unit : side.units) {
            addFate(unit, result, resolve);
            known.insert(unit.id);
        }
    }
    const auto checkIds = [&](const auto& listed) {
        for (const auto& entry : listed)
            if (!known.contains(entry.first))
                refuse("The result names unit {}, which is not in the battle.", entry.first);
    };
    checkIds(result.units);
    checkIds(result.figuresLost);
    return resolve;
}

} // namespace periplus
