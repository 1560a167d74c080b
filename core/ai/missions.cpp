#include "core/ai/missions.h"

#include "core/base/algorithm.h"
#include "core/campaign/forces.h"
#include "core/campaign/politics.h"
#include "core/campaign/sea/engagement.h"
#include "core/campaign/sea/moves.h"
#include "core/odds/forecast.h"

namespace periplus {
namespace {

// Worths, in ships.
constexpr double glory = 5;         ///< of a victory
constexpr double shame = 3;         ///< of a defeat
constexpr double blockadeWorth = 1; ///< of shutting in a weaker enemy
constexpr double landingWorth = 2;  ///< of any invasion
constexpr double landingPerUnit = 0.3;
constexpr double landingPerValue = 0.1; ///< for each point of the Triban's ship and army values
constexpr double joiningWorth = 2.5;    ///< to a small fleet, of reaching the main one
constexpr double homeInAutumn = 0.8;

constexpr double chanceToMeet = 0.7;   ///< an enemy at sea, who may have moved on
constexpr double chanceOfSortie = 0.3; ///< by an enemy in port
constexpr double patience = 0.6;       ///< what a gain keeps of its worth for each further move
constexpr int leastInvasion = 4;       ///< units
constexpr int seasonsAbroad = 3;

bool isAtHome(const Campaign& state, const Army& army) {
    return ownerOf(state, army.place) == army.kingdom;
}

bool isLargeEnough(const Fleet& escort, const Army& army) {
    return 2 * escort.size() >= army.units;
}

/// An enemy's coast with no army on it, of his or of ours.
bool isTarget(const View& view, const Holding& holding) {
    const Campaign& state = view.state();
    return atWar(state, view.viewer(), holding.kingdom) &&
           view.world().map[holding.triban()].harbour &&
           !hasEnemyArmyAt(state, view.viewer(), holding.triban()) &&
           !hasArmyAt(state, view.viewer(), holding.triban());
}

/// Lists one fleet's missions, and prices each by the rules' own odds.
class Planner {
public:
    Planner(const View& view, const Fleet& fleet)
        : view_(view), world_(view.world()), state_(view.state()), fleet_(fleet),
          units_(unitsAboard(state_, fleet)),
          away_(world_.map, fleet.water, draughtOf(state_, fleet)),
          reach_(reachOf(world_, state_, fleet)),
          stormCost_(costOf(stormRisk(
              world_.rules.storm, {state_.now().season, Waters::Coastal, fleet.size(), units_}))) {}

    std::vector<Mission> plan() {
        const double waiting = fleet_.atSea() ? -stormCost_ + fightAt(fleet_.water) : 0;
        missions_.push_back({action::Hold{fleet_.id}, waiting});
        considerHavens();
        if (units_ >= leastInvasion) {
            considerLandings();
        } else {
            considerBattles();
            considerArmies();
        }
        considerJoining();
        return missions_;
    }

private:
    int stepsTo(TribanId goal) const {
        if (!world_.map[goal].isLand()) return away_[goal];
        int least = Distances::unreachable;
        for (const Passage& passage : world_.map[goal].passages)
            least = std::min(least, away_[passage.to]);
        return least;
    }

    /// What a battle with the enemies in one Triban should bring, by how likely it is.
    double fightAt(TribanId water) const {
        const std::optional<Side> found = enemiesAt(state_, fleet_, water);
        if (!found) return 0;
        const Side& enemy = *found;
        const double chance =
            state_.fleets[enemy.fleets.front()].atSea() ? chanceToMeet : chanceOfSortie;
        if (enemy.ships == 0) return chance * unitWorth * enemy.units;
        if (fleet_.size() == 0) return -chance * unitWorth * units_;
        const BattleOdds odds = oddsAgainst(world_.rules, state_, fleet_, enemy);
        const auto stake = [](int units) { return unitWorth * std::min(units, leastInvasion); };
        return chance *
               (odds.meanLost[1] - odds.meanLost[0] + odds.wins[0] * (glory + stake(enemy.units)) -
                odds.wins[1] * (shame + stake(units_)));
    }

    /// Adds a mission whose gain comes on arrival, less its storms and any battle on the way.
    void consider(TribanId goal, double gain, TribanId landing = {}) {
        if (stepsTo(goal) == Distances::unreachable) return;
        const Distances steps(world_.map, goal, draughtOf(state_, fleet_));
        Voyage voyage = reach_.toward(steps, world_.map[goal].harbour);
        const MovementRules& rules = world_.rules.movement;
        const int movesMore =
            divideRoundingUp(steps[voyage.path.back()] * rules.acrossWind, rules.points);
        for (int move = 0; move < movesMore; ++move) gain *= patience;
        // Autumn is too late to set out on what will take another move.
        if (movesMore > 0 && state_.now().season == Season::Autumn) gain = std::min(gain, 0.0);
        double worth = gain;
        if (goal != fleet_.berth) {
            worth -= stormCost_;
            const bool stopped = !intercept(state_, fleet_, voyage).empty();
            if (stopped && voyage.path.back() != goal) worth += fightAt(voyage.path.back());
        }
        missions_.push_back({action::Sail{fleet_.id, goal, landing}, worth});
    }

    /// The few nearest, which is all that is worth the planning.
    std::vector<TribanId> nearest(std::vector<TribanId> goals, std::size_t few) const {
        std::ranges::stable_sort(goals, {}, [&](TribanId goal) { return stepsTo(goal); });
        goals.resize(std::min(goals.size(), few));
        return goals;
    }

    void considerHavens() {
        const bool autumn = state_.now().season == Season::Autumn;
        // An army too weak to invade is better off at home, where it is made up.
        const bool unload = fleet_.army && (units_ < leastInvasion || autumn);
        if (fleet_.inPort() && !unload) return;
        std::vector<TribanId> havens = havensOf(world_.map, state_, fleet_.kingdom);
        if (unload)
            std::erase_if(havens,
                          [&](TribanId port) { return ownerOf(state_, port) != fleet_.kingdom; });
        for (const TribanId haven : nearest(havens, 2))
            consider(haven, (autumn ? homeInAutumn : 0) + (unload ? 1 : 0) - supportAbroad(),
                     unload ? haven : TribanId{});
    }

    /// What is given up by leaving an army on a hostile coast.
    double supportAbroad() const {
        double worth = 0;
        for (const Army& army : state_.armies)
            if (army.kingdom == fleet_.kingdom && army.place && !isAtHome(state_, army) &&
                world_.map.adjoin(fleet_.water, army.place))
                worth += landingPerValue * army.units;
        return worth;
    }

    void considerLandings() {

        std::vector<TribanId> coasts;
        for (const Holding& holding : state_.holdings)
            if (isTarget(view_, holding)) coasts.push_back(holding.triban());
        for (const TribanId coast : nearest(coasts, 6)) {
            const Holding& prize = state_.holdings[{coast.value}];
            const double resolve = coast == fleet_.landing ? 1 : 0;
            consider(coast,
                     landingWorth + landingPerUnit * units_ + resolve +
                         landingPerValue * (prize.shipValue + prize.armyValue),
                     coast);
        }
    }

    void considerBattles() {
        std::vector<TribanId> waters;
        for (const Fleet& other : state_.fleets)
            if (wouldFight(state_, fleet_, other) && !contains(waters, other.water))
                waters.push_back(other.water);
        for (const TribanId water : nearest(waters, 4))
            if (const double gain = fightAt(water); gain > 0) consider(water, gain + blockadeWorth);
    }

    void considerArmies() {
        for (const Army& army : state_.armies) {
            if (!wantsPassage(view_, army) || !isLargeEnough(fleet_, army)) continue;
            const Triban& coast = world_.map[army.place];
            const bool haven = isHaven(world_.map, state_, fleet_.kingdom, coast.id);
            if (coast.harbour && !world_.map.adjoin(fleet_.water, coast.id))
                consider(haven ? coast.id : coast.harbour,
                         patience * (landingWorth + landingPerUnit * army.units));
        }
    }

    void considerJoining() {
        const Fleet* main = &fleet_;
        for (const Fleet& other : state_.fleets)
            if (other.kingdom == fleet_.kingdom && other.size() > main->size()) main = &other;
        if (main->size() < 2 * fleet_.size() || main == &fleet_) return;
        // The larger fleet has its orders already.
        TribanId goal = main->goal ? main->goal : main->berth;
        if (!goal) goal = main->water;
        if (world_.map[goal].isLand() && !isHaven(world_.map, state_, fleet_.kingdom, goal))
            goal = world_.map[goal].harbour;
        if (goal) consider(goal, joiningWorth);
    }

    const View& view_;
    const World& world_;
    const Campaign& state_;
    const Fleet& fleet_;
    int units_;
    Distances away_;
    Reach reach_;
    double stormCost_;
    std::vector<Mission> missions_;
};

} // namespace

std::vector<Mission> missionsFor(const View& view, const Fleet& fleet) {
    return Planner(view, fleet).plan();
}

bool wantsPassage(const View& view, const Army& army) {
    const Campaign& state = view.state();
    if (army.kingdom != view.viewer() || !army.place) return false;
    if (!isAtHome(state, army))
        return state.now().id.value - army.landed.value >= seasonsAbroad &&
               !hasEnemyArmyAt(state, army.kingdom, army.place);
    return unitsAt(state, army.kingdom, army.place) >= leastInvasion &&
           std::ranges::any_of(state.holdings, [&](const Holding& h) { return isTarget(view, h); });
}

bool canEscort(const View& view, const Fleet& fleet, const Army& army) {
    return view.state().now().season != Season::Autumn && isLargeEnough(fleet, army);
}

} // namespace periplus
