#include "core/campaign/sea/sailing.h"

#include "core/base/algorithm.h"
#include "core/campaign/forces.h"
#include "core/campaign/politics.h"

#include <queue>

#include <tuple>

namespace periplus {

int stepCost(const MovementRules& rules, double bearing, Compass wind) {
    const double apart = std::abs(bearing - 90 * static_cast<int>(wind));
    const double offUpwind = std::min(apart, 360 - apart);
    if (180 - offUpwind < rules.arc) return rules.withWind;
    return offUpwind < rules.arc ? rules.againstWind : rules.acrossWind;
}

Reach::Reach(const World& world, TribanId from, Compass wind, Draught draught) : map_(&world.map) {
    const MovementRules& rules = world.rules.movement;
    using Candidate = std::tuple<int, TribanId, int>; // cost, water, previous stop
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open;
    std::vector<int> least(map_->size() + 1, rules.points + 1);
    least[from.value] = 0;
    open.emplace(0, from, -1);
    while (!open.empty()) {
        const auto [cost, water, previous] = open.top();
        open.pop();
        if (cost > least[water.value]) continue;
        stops_.push_back({water, cost, previous});
        for (const Passage& passage : (*map_)[water].passages) {
            const int total = cost + stepCost(rules, passage.bearing, wind);
            if (total >= least[passage.to.value] || !draught.allows((*map_)[passage.to])) continue;
            least[passage.to.value] = total;
            open.emplace(total, passage.to, countOf(stops_) - 1);
        }
    }
}

std::vector<TribanId> Reach::waters() const {
    std::vector<TribanId> waters(stops_.size());
    std::ranges::transform(stops_, waters.begin(), &Stop::water);
    return waters;
}

Voyage Reach::toward(const Distances& goal, TribanId favoured) const {
    const auto best = std::ranges::min_element(stops_, {}, [&](const Stop& stop) {
        return std::tuple(goal[stop.water], stop.water != favoured,
                          (*map_)[stop.water].isOpenSea());
    });
    Voyage voyage;
    for (auto stop = best - stops_.begin(); stop >= 0; stop = stops_[stop].previous) {
        voyage.path.insert(voyage.path.begin(), stops_[stop].water);
        voyage.spent.insert(voyage.spent.begin(), stops_[stop].cost);
    }
    return voyage;
}

Reach reachOf(const World& world, const Campaign& state, const Fleet& fleet) {
    return {world, fleet.water, state.status().wind.value_or(Compass::North),
            draughtOf(state, fleet)};
}

Voyage plotVoyage(const World& world, const Campaign& state, const Fleet& fleet, TribanId goal) {
    Voyage stay{.path = {fleet.water}, .spent = {0}, .port = fleet.berth};
    if (!goal || goal == fleet.berth) return stay;
    const Distances steps(world.map, goal, draughtOf(state, fleet));
    if (!steps.reaches(fleet.water)) return stay;
    // Making for a port by its harbour brings a kingdom's fleets together in one Triban.
    const bool haven = isHaven(world.map, state, fleet.kingdom, goal);
    const bool beside = steps[fleet.water] == 0;
    const TribanId favoured = beside && !haven ? fleet.water : world.map[goal].harbour;
    Voyage voyage = reachOf(world, state, fleet).toward(steps, favoured);
    if (haven && steps[voyage.path.back()] == 0) voyage.port = goal;
    return voyage;
}

} // namespace periplus
