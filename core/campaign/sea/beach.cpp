#include "core/campaign/sea/beach.h"

#include "core/base/algorithm.h"
#include "core/campaign/casualties.h"
#include "core/campaign/forces.h"
#include "core/campaign/roster.h"

namespace periplus {
namespace {

/// Moves a fleet to a beach of a neighbouring coastal Triban, drawn by lot, if there is one.
void beachElsewhere(const Turn& turn, Fleet& fleet) {
    std::vector<const Triban*> coasts;
    for (const Passage& passage : turn.map()[fleet.water].passages) {
        const Triban& water = turn.map()[passage.to];
        if (water.ground == Ground::Sea && !water.isOpenSea()) coasts.push_back(&water);
    }
    if (coasts.empty()) return;
    const Triban& coast = *coasts[turn.lots.below(countOf(coasts))];
    fleet.water = coast.id;
    fleet.berth = coast.shores.front();
}

void driveOff(const Turn& turn, FleetId fleet, int ships) {
    Campaign& state = turn.state;
    const TribanId from = state.fleets[fleet].water;
    const FleetId group =
        ships < state.fleets[fleet].size() ? detachByLot(turn, fleet, ships) : fleet;
    Event event = about(state.fleets[fleet], WinterEvent::BeachDrivenOff);
    beachElsewhere(turn, state.fleets[group]);
    event.otherFleet = group;
    event.ships = ships;
    event.path = {from, state.fleets[group].water};
    turn.tell(event);
}

void winterFleet(const Turn& turn, FleetId id) {
    const BeachRules& rules = turn.rules().beach;
    const Fleet fleet = turn.state.fleets[id];
    const bool withArmy = fleet.army || hasArmyAt(turn.state, fleet.kingdom, fleet.berth);
    turn.rollFor(id);
    for (const int ships : beachGroups(rules, fleet.size())) {
        Event event = about(fleet, WinterEvent::BeachUnseen);
        event.ships = ships;
        switch (winterOnBeach(rules, withArmy, turn.dice)) {
        case BeachFate::Unseen: turn.tell(event); break;
        case BeachFate::Held:
            event.kind = WinterEvent::BeachHeld;
            turn.tell(event);
            break;
        case BeachFate::DrivenOff: driveOff(turn, id, ships); break;
        case BeachFate::Destroyed:
            event.kind = WinterEvent::BeachDestroyed;
            wreckShips(turn, event, ships, Cause::Winter);
            break;
        }
    }
    countTheCost(turn, id);
}

} // namespace

// Each die is rolled only if the one before it came up.
BeachFate winterOnBeach(const BeachRules& rules, bool withArmy, Dice& dice) {
    if (!dice.check(RollKind::Discovered, rules.discovered)) return BeachFate::Unseen;
    const bool drivenOff = withArmy
                               ? dice.check(RollKind::DrivenOffWithArmy, rules.drivenOffWithArmy)
                               : dice.check(RollKind::DrivenOff, rules.drivenOff);
    if (!drivenOff) return BeachFate::Held;
    return dice.check(RollKind::Destroyed, rules.destroyed) ? BeachFate::Destroyed
                                                            : BeachFate::DrivenOff;
}

std::vector<int> beachGroups(const BeachRules& rules, int ships) {
    std::vector<int> groups(ships / rules.shipsPerPlace, rules.shipsPerPlace);
    if (const int rest = ships % rules.shipsPerPlace; rest > 0) groups.push_back(rest);
    return groups;
}

int roomOnBeach(const World& world, const Campaign& state, TribanId land) {
    const BeachRules& rules = world.rules.beach;
    int places = world.map[land].beaches.value_or(rules.places);
    for (const Fleet& fleet : state.fleets)
        if (fleet.beached && fleet.berth == land)
            places -= divideRoundingUp(fleet.size(), rules.shipsPerPlace);
    return std::max(0, places) * rules.shipsPerPlace;
}

void winterBeachedFleets(const Turn& turn) {
    for (const FleetId fleet : turn.state.fleets.select([](const Fleet& f) { return f.beached; }))
        winterFleet(turn, fleet);
}

} // namespace periplus
