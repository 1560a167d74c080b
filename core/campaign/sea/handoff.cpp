#include "core/campaign/sea/handoff.h"

#include "core/base/algorithm.h"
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

/// FNV-1a, which unlike std::hash is the same everywhere. Names are left out, so that a ship can be
/// renamed while its battle is on the table.
std::uint64_t fingerprint(const Campaign& state, const Engagement& battle,
                          const Encounter& encounter) {
    const Status& status = state.status();
    std::string facts =
        fmt::format("{} {} {} {} {} {}", status.seed, state.now().id.value, status.move,
                    status.diceDrawn, status.lotsDrawn, battle.water.value);
    for (const Encounter::Side& side : encounter.sides) {
        facts += fmt::format("|{}", side.leader ? side.leader->score : -1);
        for (const Encounter::Unit& unit : side.units)
            facts +=
                fmt::format(" {} {} {} {}", unit.id, unit.class_, nameOf(unit.crew), unit.flagship);
    }
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const unsigned char byte : facts) hash = (hash ^ byte) * 0x100000001b3;
    return hash;
}

} // namespace

std::optional<Encounter> waitingEncounter(const World& world, const Campaign& state) {
    const std::optional<Engagement> battle = waitingBattle(state);
    if (!battle) return std::nullopt;
    const Triban& water = world.map[battle->water];
    Encounter encounter{
        .name = "Battle " + water.where,
        .summary = dateText(state.now().date()),
        .wind = nameOf(state.status().wind.value_or(Compass::North)),
        .locale = localeOf(world.map, water),
        .sides = {sideFor(state, battle->sides[0]), sideFor(state, battle->sides[1])}};
    encounter.id = fmt::format("{}-{}-{:016x}", nameOf(state.now().season),
                               std::abs(state.now().year), fingerprint(state, *battle, encounter));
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
            if (!result.units.contains(unit.id))
                refuse("The result omits {} (unit {}).", unit.name, unit.id);
            known.insert(unit.id);
            const UnitFate fate = result.fateOf(unit.id);
            if (fate == UnitFate::Sunk) resolve.sunk.push_back({unit.id});
            if (fate == UnitFate::Burnt) resolve.burnt.push_back({unit.id});
            if (fate == UnitFate::Captured) resolve.captured.push_back({unit.id});
        }
    }
    for (const auto& [id, fate] : result.units)
        if (!known.contains(id))
            refuse("The result names unit {}, which is not in the battle.", id);
    return resolve;
}

} // namespace periplus
