#include "core/campaign/sea/homeward.h"

#include "core/campaign/casualties.h"
#include "core/campaign/forces.h"
#include "core/campaign/politics.h"
#include "core/campaign/roster.h"
#include "core/campaign/sea/beach.h"
#include "core/campaign/sea/quarters.h"
#include "core/campaign/sea/transports.h"

namespace periplus {
namespace {

void strand(const Turn& turn, FleetId id) {
    const Fleet fleet = turn.state.fleets[id];
    wreckShips(turn, about(fleet, WinterEvent::Stranded), fleet.size(), Cause::Winter);
    if (fleet.army) {
        Event event = about(fleet, VoyageEvent::TroopsDrowned);
        event.units = unitsAboard(turn.state, fleet);
        drownTroops(turn, event, Cause::Winter);
    }
    countTheCost(turn, id);
}

/// Returns whether anything is left of the fleet.
bool makeLeg(const Turn& turn, const Refuge& refuge, Fleet& fleet) {
    turn.rollFor(fleet.id);
    const Leg leg = sailForRefuge(turn.world, refuge, fleet.water, fleet.size(),
                                  unitsAboard(turn.state, fleet), turn.dice);
    fleet.water = leg.voyage.path.back();
    fleet.goal = fleet.landing = fleet.cameFrom = {};
    Event event = about(fleet, WinterEvent::RanForShelter);
    event.wind = leg.wind;
    event.path = leg.voyage.path;
    turn.tell(event, RollKind::Storm);
    return sufferStorm(turn, fleet.id, stormWater(turn.map(), leg.voyage.path), leg.storm);
}

} // namespace

Refuge refugeFor(const World& world, const Campaign& state, const Fleet& fleet) {
    const Draught draught = draughtOf(state, fleet);
    const WindAxis axis = state.status().windAxis;
    Distances home(world.map, havensOf(world.map, state, fleet.kingdom), draught);
    if (home.reaches(fleet.water)) return {std::move(home), draught, axis, true};
    std::vector<TribanId> beaches;
    for (const Triban& land : world.map)
        if (land.isLand() && roomOnBeach(world, state, land.id) > 0) beaches.push_back(land.id);
    return {Distances(world.map, beaches, draught), draught, axis, false};
}

Leg sailForRefuge(const World& world, const Refuge& refuge, TribanId from, int ships, int units,
                  Dice& dice) {
    const Compass wind = rollWind(world.rules.wind, refuge.axis, dice);
    Voyage& voyage = refuge.legs[{from, wind}];
    if (voyage.path.empty()) voyage = Reach(world, from, wind, refuge.draught).toward(refuge.steps);
    const Exposure exposure{Season::Autumn, watersOf(world.map, voyage.path), ships, units};
    return {wind, voyage, rollStorm(world.rules.storm, exposure, dice)};
}

void runForHaven(const Turn& turn, FleetId fleet) {
    Campaign& state = turn.state;
    const Refuge refuge = refugeFor(turn.world, state, state.fleets[fleet]);
    const TribanId start = state.fleets[fleet].water;
    if (!refuge.steps.reaches(start)) return strand(turn, fleet);
    while (refuge.steps[state.fleets[fleet].water] > 0)
        if (!makeLeg(turn, refuge, state.fleets[fleet])) return;

    Fleet& arrived = state.fleets[fleet];
    if (!refuge.isHaven)
        return beachFleet(turn, fleet, beachesFor(turn.world, state, arrived).front());
    arrived.berth = havenBeside(turn.map(), state, arrived);
    if (arrived.goal == arrived.berth) arrived.goal = {};
    turn.tell(
        about(arrived, arrived.water == start ? WinterEvent::PutIn : WinterEvent::ReachedHaven));
}

void beachFleet(const Turn& turn, FleetId fleet, TribanId beach) {
    Campaign& state = turn.state;
    FleetId afloat = fleet;
    for (const auto& [coast, ships] : allotBeaches(turn.world, state, state.fleets[fleet], beach)) {
        const FleetId hauled = afloat;
        const int excess = state.fleets[hauled].size() - ships;
        afloat = excess > 0 ? detachByLot(turn, hauled, excess) : FleetId{};
        Fleet& beached = state.fleets[hauled];
        beached.berth = coast;
        beached.beached = true;
        if (ships > 0) turn.tell(about(beached, WinterEvent::Beached));
        if (beached.army) landArmy(turn, hauled, coast);
    }
    if (!afloat) return;
    Event event = about(state.fleets[afloat], WinterEvent::NoRoom);
    event.place = beach;
    turn.tell(event);
    runForHaven(turn, afloat);
}

} // namespace periplus
