#include "core/campaign/verify.h"

#include "core/base/algorithm.h"
#include "core/base/limits.h"
#include "core/campaign/forces.h"

namespace periplus {
namespace {

template <class Row>
void expect(bool holds, const Row& row, std::string_view fault) {
    if (!holds) refuse("{} {} {}", Row::table, row.id.value, fault);
}

/// Every id in a row names something in play, but for seasons, which may be past.
template <class Row>
void verifyReferences(const Map& map, const Campaign& state, const Row& row) {
    forEachField<Row>([&]<class Field>(const std::string& name, Field Row::*field) {
        bool sound = true;
        if constexpr (std::same_as<Field, TribanId>)
            sound = !(row.*field) || map.has(row.*field);
        else if constexpr (AnyId<Field> && !std::same_as<Field, SeasonId>)
            sound = row.*field ? tableOf<typename Field::Subject>(state).find(row.*field) != nullptr
                               : name != "kingdom" || std::same_as<Row, Holding>;
        if (!sound) refuse("{} {} has a {} that is not in play", Row::table, row.id.value, name);
    });
}

void verifyFleet(const Map& map, const Campaign& state, const Fleet& fleet) {
    expect(fleet.water && draughtOf(state, fleet).allows(map[fleet.water]), fleet,
           "is not in water that suits it");
    expect(fleet.berth ? contains(map[fleet.water].shores, fleet.berth) : !fleet.beached, fleet,
           "lies at a coast that is not beside it");
    expect(fleet.size() > 0 || fleet.army, fleet, "has neither ships nor an army");
    expect(fleet.size() == 0 ? !fleet.flagship : contains(fleet.ships, fleet.flagship), fleet,
           "has no flagship among its ships");
    expect(!fleet.leader || state.leaders[fleet.leader].fleet == fleet.id, fleet,
           "has a leader who is elsewhere");
    expect(!fleet.army || carrierOf(state, fleet.army) == fleet.id, fleet,
           "carries an army that is in another fleet");
    for (const ShipId ship : fleet.ships)
        expect(state.ships[ship].kingdom == fleet.kingdom && !state.ships[ship].fate,
               state.ships[ship], "is lost, or in another kingdom's fleet");
}

} // namespace

void verify(const World& world, const Campaign& state) {
    const Map& map = world.map;
    if (state.statuses.size() != 1 || state.seasons.size() != 1 || state.kingdoms.size() == 0)
        refuse("it needs one campaign row, one present season and a kingdom");
    const Status& status = state.status();
    expect(status.wind || (status.phase != Phase::Orders && status.phase != Phase::Moves), status,
           "has no wind");
    forEachField<Campaign>([&](const auto&, auto table) {
        for (const auto& row : state.*table) verifyReferences(map, state, row);
    });
    for (const Kingdom& kingdom : state.kingdoms)
        expect(kingdom.id.value <= limits::kingdoms && kingdom.shipsNamed >= 0 &&
                   kingdom.leadersNamed >= 0 && kingdom.bank >= 0 && kingdom.capital &&
                   kingdom.bankAt,
               kingdom, "is past a limit");
    for (const Holding& holding : state.holdings)
        expect(map.has(holding.triban()) && map[holding.triban()].isLand(), holding,
               "is not a land Triban");
    for (const Route& route : state.routes) expect(route.from && route.to, route, "lacks an end");
    for (const Feud& feud : state.feuds)
        expect(static_cast<bool>(feud.place), feud, "has no place");
    for (const Sighting& seen : state.sightings)
        expect(seen.owner && seen.place && seen.strength > 0 && seen.strength <= limits::ships,
               seen, "is of nothing");
    for (const Fleet& fleet : state.fleets) verifyFleet(map, state, fleet);
    for (const Leader& leader : state.leaders)
        expect(!leader.fleet || state.fleets[leader.fleet].size() > 0, leader,
               "sails with a fleet that has no ships");
    for (const Army& army : state.armies) {
        const bool aboard = static_cast<bool>(carrierOf(state, army.id));
        expect(army.units > 0 && !state.kingdoms[army.kingdom].ended, army,
               "has no units, or no state");
        expect(!army.leader || !state.leaders[army.leader].fleet, army,
               "has a leader who is at sea");
        expect(army.place ? !aboard && map[army.place].isLand() : aboard, army,
               "must be either on land or aboard a fleet");
    }
}

} // namespace periplus
