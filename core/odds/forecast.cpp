#include "core/odds/forecast.h"

#include "core/campaign/forces.h"
#include "core/campaign/sea/battle.h"
#include "core/campaign/sea/moves.h"

namespace periplus {

Forecast forecastOrder(const World& world, const Campaign& state, const Fleet& fleet,
                       TribanId goal) {
    Forecast forecast{plotVoyage(world, state, fleet, goal)};
    Voyage& voyage = forecast.voyage;
    forecast.sheltered = !putsToSea(fleet, voyage);
    if (forecast.sheltered) return forecast;

    const std::vector<FleetId> met = intercept(state, fleet, voyage);
    if (goal)
        forecast.stepsLeft =
            Distances(world.map, goal, draughtOf(state, fleet))[voyage.path.back()];
    const Exposure exposure = exposureOf(world.map, state, fleet, voyage.path);
    forecast.stormChance = stormChance(world.rules.storm, exposure);
    forecast.storm = stormRisk(world.rules.storm, exposure);

    if (!met.empty())
        forecast.enemy = sideOf(state, met);
    else if (!voyage.port)
        forecast.enemy = enemiesAt(state, fleet, voyage.path.back());
    if (!forecast.enemy) return forecast;
    forecast.enemyAtSea = state.fleets[forecast.enemy->fleets.front()].atSea();
    if (fleet.size() > 0 && forecast.enemy->ships > 0)
        forecast.battle = oddsAgainst(world.rules, state, fleet, *forecast.enemy);
    return forecast;
}

std::optional<Side> enemiesAt(const Campaign& state, const Fleet& fleet, TribanId water) {
    const std::vector<FleetId> enemies = state.fleets.select([&](const Fleet& other) {
        return other.water == water && wouldFight(state, fleet, other);
    });
    return enemies.empty() ? std::nullopt : std::optional(sideOf(state, enemies));
}

BattleOdds oddsAgainst(const Rules& rules, const Campaign& state, const Fleet& fleet,
                       const Side& enemy) {
    const Engagement battle{fleet.water, {sideOf(state, {fleet.id}), enemy}};
    return battleOdds(rules.seaBattle, naviesOf(rules, state, battle));
}

} // namespace periplus
