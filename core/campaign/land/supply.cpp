#include "core/campaign/land/supply.h"

#include "core/base/algorithm.h"
#include "core/campaign/casualties.h"
#include "core/campaign/land/marching.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"

namespace periplus {
namespace {

bool livesOffTheLand(const Campaign& state, const Army& army) {
    return state.kingdoms[army.kingdom].origin == Origin::Nomads;
}

void suffer(const Turn& turn, ArmyId army, int modifier) {
    turn.rollFor({});
    Event event = about(turn.state.armies[army], LandEvent::Starved);
    event.units = rollSupplyLosses(turn.rules().armies, modifier, turn.dice);
    if (event.units == 0) event.kind = LandEvent::Foraged;
    loseUnits(turn, event, Cause::Supply);
}

void goHome(const Turn& turn, ArmyId id) {
    Campaign& state = turn.state;
    const KingdomId kingdom = state.armies[id].kingdom;
    std::vector<TribanId> shelters;
    for (const Holding& holding : state.holdings)
        if (allied(state, kingdom, holding.kingdom) && !isBesieged(state, holding.triban()))
            shelters.push_back(holding.triban());
    const Roads roads(turn.world, state, kingdom, shelters, Roads::Going::Home);
    if (!roads.reaches(state.armies[id].place)) return suffer(turn, id, 0);
    while (state.armies.find(id) && roads[state.armies[id].place] > 0) {
        Army& army = state.armies[id];
        const std::vector<TribanId> path = roads.moveFrom(army.place);
        moveArmy(army, path.back());
        army.goal = {};
        Event event = about(army, LandEvent::WentHome);
        event.path = path;
        turn.tell(event);
        suffer(turn, id, 0);
    }
}

} // namespace

bool isInSupply(const Map& map, const Campaign& state, KingdomId kingdom, TribanId land) {
    if (allied(state, kingdom, ownerOf(state, land)) && !isBesieged(state, land)) return true;
    return std::ranges::any_of(state.fleets, [&](const Fleet& fleet) {
        return fleet.kingdom == kingdom && fleet.size() > 0 && map.adjoin(fleet.water, land);
    });
}

std::optional<int> supplyRollAt(const World& world, const Campaign& state, const Army& army,
                                TribanId land) {
    const ArmyRules& rules = world.rules.armies;
    const bool crowded = army.units > rules.large && state.now().season == Season::Summer;
    if (livesOffTheLand(state, army)) return std::nullopt;
    if (isInSupply(world.map, state, army.kingdom, land))
        return crowded ? std::optional(0) : std::nullopt;
    return crowded ? rules.largeOutOfSupply.value : 0;
}

int lossesOn(const ArmyRules& rules, int total) {
    return rules.supplyLosses[std::clamp(total, 1, countOf(rules.supplyLosses)) - 1];
}

int rollSupplyLosses(const ArmyRules& rules, int modifier, Dice& dice) {
    return dice.read({RollKind::Supply, rules.supplyDie, 0, modifier},
                     [&](int face) { return lossesOn(rules, face + modifier); });
}

void checkSupply(const Turn& turn, ArmyId army) {
    const Army& troops = turn.state.armies[army];
    if (const std::optional<int> modifier =
            supplyRollAt(turn.world, turn.state, troops, troops.place))
        suffer(turn, army, *modifier);
}

void bringArmiesHome(const Turn& turn) {
    const Campaign& state = turn.state;
    for (const ArmyId army : state.armies.select([&](const Army& each) {
             return each.place && !livesOffTheLand(state, each) &&
                    !isInSupply(turn.map(), state, each.kingdom, each.place);
         }))
        goHome(turn, army);
}

void loseUnits(const Turn& turn, Event event, Cause cause) {
    event.units = std::min(event.units, turn.state.armies[event.army].units);
    drownTroops(turn, event, cause);
}

} // namespace periplus
