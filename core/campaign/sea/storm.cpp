#include "core/campaign/sea/storm.h"

#include "core/base/algorithm.h"
#include "core/campaign/casualties.h"
#include "core/campaign/forces.h"

namespace periplus {
namespace {

int rollWrecks(const StormRules& rules, std::optional<Shore> shore, int ships, Dice& dice) {
    if (!shore) return dice.loss(RollKind::OpenSeaWrecks, rules.openSea, ships);
    if (shore == Shore::Rocky) return dice.loss(RollKind::RockyWrecks, rules.rocky, ships);
    if (shore == Shore::Moderate) return dice.loss(RollKind::ModerateWrecks, rules.moderate, ships);
    return dice.loss(RollKind::GoodWrecks, rules.good, ships);
}

VoyageEvent eventFor(const Storm& storm, const Fleet& fleet) {
    if (storm.weather == Storm::Weather::Fair) return VoyageEvent::FairWeather;
    if (fleet.size() == 0) return VoyageEvent::StormOnConvoy;
    if (storm.ships == 0) return VoyageEvent::StormSheltered;
    if (!storm.shore) return VoyageEvent::StormInOpenSea;
    return storm.shore == Shore::Rocky ? VoyageEvent::StormOnRocks : VoyageEvent::StormOnBeach;
}

} // namespace

Storm rollStorm(const StormRules& rules, const Exposure& exposure, Dice& dice) {
    const bool atRisk = exposure.waters != Waters::Sheltered && exposure.ships + exposure.units > 0;
    if (!atRisk || !contains(rules.seasons, exposure.season)) return {};
    if (!dice.check(RollKind::Storm, rules.strikes)) return {Storm::Weather::Fair};

    Storm storm{Storm::Weather::Struck};
    if (exposure.ships > 0) {
        if (exposure.waters == Waters::Coastal)
            storm.shore = dice.lookUp(RollKind::Shore, rules.shores);
        storm.ships = rollWrecks(rules, storm.shore, exposure.ships, dice);
    }
    if (exposure.units > 0)
        storm.units = dice.loss(RollKind::TransportWrecks, rules.transports, exposure.units);
    return storm;
}

TribanId stormWater(const Map& map, std::span<const TribanId> path) {
    const auto last = std::find_if(path.rbegin(), path.rend(), [&](TribanId water) {
        return map[water].ground == Ground::Sea;
    });
    return last == path.rend() ? TribanId{} : *last;
}

Waters watersOf(const Map& map, std::span<const TribanId> path) {
    const TribanId water = stormWater(map, path);
    if (!water) return Waters::Sheltered;
    return map[water].isOpenSea() ? Waters::Open : Waters::Coastal;
}

Exposure exposureOf(const Map& map, const Campaign& state, const Fleet& fleet,
                    std::span<const TribanId> path) {
    return {state.now().season, watersOf(map, path), fleet.size(), unitsAboard(state, fleet)};
}

bool sufferStorm(const Turn& turn, FleetId fleet, TribanId where, const Storm& storm) {
    if (storm.weather == Storm::Weather::NotRolled) return true;
    Campaign& state = turn.state;
    Event event = about(state.fleets[fleet], eventFor(storm, state.fleets[fleet]));
    event.place = where;
    if (storm.weather != Storm::Weather::Fair) event.involved = state.fleets[fleet].ships;
    wreckShips(turn, event, storm.ships, Cause::Storm,
               storm.units > 0 ? RollKind::TransportWrecks : Turn::allRolls);
    if (storm.weather == Storm::Weather::Fair) return true;

    for (const ShipId ship : state.fleets[fleet].ships) ++state.ships[ship].storms;
    if (storm.units > 0) {
        event.kind = VoyageEvent::TroopsDrowned;
        event.units = storm.units;
        drownTroops(turn, event, Cause::Storm);
    }
    return countTheCost(turn, fleet);
}

} // namespace periplus
