#include "core/ai/missions.h"

#include "core/base/algorithm.h"
#include "core/campaign/forces.h"
#include "core/campaign/land/field_battle.h"
#include "core/campaign/politics.h"
#include "core/campaign/sea/engagement.h"
#include "core/campaign/sea/moves.h"
#include "core/odds/forecast.h"

namespace periplus {
namespace {

// Worths, in ships.
constexpr double blockadeWorth = 1; ///< of shutting in a weaker enemy
constexpr double fetchWorth = 3;    ///< of an army that waits to invade
constexpr double landingPerUnit = 0.15;
constexpr double siegeSupport = 3;   ///< of lying beside its own army on a hostile coast
constexpr double joiningWorth = 2.5; ///< to a small fleet, of reaching the main one
constexpr double homeInAutumn = 0.8;

constexpr double chanceToMeet = 0.7;   ///< an enemy at sea, who may have moved on
constexpr double chanceOfGhost = 0.3;  ///< that one who was last seen there still is
constexpr double chanceOfSortie = 0.3; ///< by an enemy in port
constexpr double patience = 0.6;       ///< what a gain keeps of its worth for each further move
constexpr int leastInvasion = 4;       ///< units

/// A coast that the kingdom covets, with no army of its own on it, nor one that would stop `units`.
bool isTarget(const View& view, const Triban& land, int units) {
    if (!land.harbour || !covets(view, land.id) || hasArmyAt(view.state(), view.viewer(), land.id))
        return false;
    const Rules& rules = view.world().rules;
    const std::optional<Host> enemy = enemiesAt(rules, view.state(), view.viewer(), land.id);
    return !enemy || combatantOf(rules, view.state(), *enemy).value <
                         combatantOf(rules, view.state(), {.units = units}).value;
}

/// Lists one fleet's missions, and prices each by the rules' own odds.
class Planner {
public:
    Planner(const View& view, const Fleet& fleet)
        : view_(view), world_(view.world()), state_(view.state()), fleet_(fleet),
          units_(unitsAboard(state_, fleet)), outlook_(outlookOf(view, fleet.leader)),
          away_(world_.map, fleet.water, draughtOf(state_, fleet)),
          reach_(reachOf(world_, state_, fleet)),
          stormCost_(costOf(stormRisk(
              world_.rules.storm, {state_.now().season, Waters::Coastal, fleet.size(), units_}))) {}

    std::vector<Mission> plan() {
        const double waiting = fleet_.atSea() ? -stormCost_ + fightAt(fleet_.water) : 0;
        const double support = fleet_.atSea() ? supportAt(fleet_.water) : 0;
        missions_.push_back({action::Hold{fleet_.id}, waiting + support,
                             support > 0 ? Motive::Blockade : Motive::Wait, fleet_.water});
        considerHavens();
        if (units_ >= leastInvasion) {
            considerLandings();
        } else {
            considerBattles();
            considerArmies();
            considerSieges();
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
        const Fleet& first = state_.fleets[enemy.fleets.front()];
        const double chance =
            (first.atSea() ? chanceToMeet : chanceOfSortie) * (first.seenAgo ? chanceOfGhost : 1);
        if (enemy.ships == 0) return chance * unitWorth * enemy.units;
        if (fleet_.size() == 0) return -chance * unitWorth * units_;
        const BattleOdds odds = oddsAgainst(world_.rules, state_, fleet_, enemy);
        const auto stake = [](int units) { return unitWorth * std::min(units, leastInvasion); };
        return chance * (odds.meanLost[1] - odds.meanLost[0] +
                         odds.wins[0] * (outlook_.glory + stake(enemy.units)) -
                         odds.wins[1] * (outlook_.shame + stake(units_)));
    }

    /// Adds a mission whose gain comes on arrival, less its storms and any battle on the way.
    void consider(TribanId goal, double gain, Motive motive, TribanId landing = {}) {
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
        missions_.push_back({action::Sail{fleet_.id, goal, landing}, worth, motive, goal});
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
        const bool unload = fleet_.army && (units_ < leastInvasion || autumn || targets().empty());
        if (fleet_.inPort() && !unload) return;
        std::vector<TribanId> havens = havensOf(world_.map, state_, fleet_.kingdom);
        if (unload)
            std::erase_if(havens,
                          [&](TribanId port) { return ownerOf(state_, port) != fleet_.kingdom; });
        for (const TribanId haven : nearest(havens, 2))
            consider(haven,
                     (autumn || !isAtWar(state_, fleet_.kingdom) ? homeInAutumn : 0) +
                         (unload ? 1 : 0),
                     Motive::Shelter, unload ? haven : TribanId{});
    }

    /// A fleet beside a siege feeds it, and shuts the port.
    double supportAt(TribanId water) const {
        const bool needed =
            fleet_.size() > 0 && std::ranges::any_of(state_.armies, [&](const Army& army) {
                const TribanId siege = army.goal ? army.goal : army.place;
                return army.kingdom == fleet_.kingdom && army.place && covets(view_, siege) &&
                       world_.map.adjoin(water, siege);
            });
        return needed ? siegeSupport : 0;
    }

    std::vector<TribanId> targets() const {
        std::vector<TribanId> coasts;
        for (const Triban& land : world_.map)
            if (isTarget(view_, land, units_)) coasts.push_back(land.id);
        return coasts;
    }

    void considerSieges() {
        for (const Army& army : state_.armies) {
            const TribanId harbour = army.place && army.kingdom == fleet_.kingdom
                                         ? world_.map[army.goal ? army.goal : army.place].harbour
                                         : TribanId{};
            if (harbour && supportAt(harbour) > 0 && (harbour != fleet_.water || !fleet_.atSea()))
                consider(harbour, siegeSupport + fightAt(harbour), Motive::Blockade);
        }
    }

    /// The nearest coasts, and the best prizes wherever they are.
    void considerLandings() {
        std::vector<TribanId> coasts = targets();
        std::vector<TribanId> chosen = nearest(coasts, 4);
        std::erase_if(coasts, [&](TribanId coast) { return contains(chosen, coast); });
        std::ranges::stable_sort(coasts, std::greater(),
                                 [&](TribanId coast) { return prizeOf(view_, coast); });
        std::copy_n(coasts.begin(), std::min(2, countOf(coasts)), std::back_inserter(chosen));
        for (const TribanId coast : chosen)
            consider(coast,
                     outlook_.greed * prizeOf(view_, coast) + landingPerUnit * units_ +
                         (coast == fleet_.landing ? 1 : 0),
                     Motive::Invade, coast);
    }

    void considerBattles() {
        std::vector<TribanId> waters;
        for (const Fleet& other : state_.fleets)
            if (wouldFight(state_, fleet_, other) && !contains(waters, other.water))
                waters.push_back(other.water);
        for (const TribanId water : nearest(waters, 4))
            if (const double gain = fightAt(water); gain > 0)
                consider(water, gain + blockadeWorth, Motive::Attack);
    }

    void considerArmies() {
        for (const Army& army : state_.armies) {
            if (!wantsPassage(view_, army) || !isFitToInvade(view_, fleet_, army)) continue;
            const Triban& coast = world_.map[army.place];
            const bool haven = isHaven(world_.map, state_, fleet_.kingdom, coast.id);
            if (coast.harbour && !world_.map.adjoin(fleet_.water, coast.id))
                consider(haven ? coast.id : coast.harbour,
                         patience * (fetchWorth + 2 * landingPerUnit * army.units), Motive::Fetch);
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
        if (goal) consider(goal, joiningWorth, Motive::Gather);
    }

    const View& view_;
    const World& world_;
    const Campaign& state_;
    const Fleet& fleet_;
    int units_;
    Outlook outlook_;
    Distances away_;
    Reach reach_;
    double stormCost_;
    std::vector<Mission> missions_;
};

} // namespace

std::vector<Mission> missionsFor(const View& view, const Fleet& fleet) {
    return Planner(view, fleet).plan();
}

const Fleet* mainFleetOf(const View& view) {
    const Fleet* main = nullptr;
    for (const Fleet& fleet : view.state().fleets)
        if (fleet.kingdom == view.viewer() && fleet.size() > (main ? main->size() : 0) &&
            view.state().ships[fleet.flagship].class_ != ShipClass::RiverCraft)
            main = &fleet;
    return main;
}

bool isFitToInvade(const View& view, const Fleet& escort, const Army& army) {
    return army.units >= leastInvasion && 2 * escort.size() >= army.units &&
           std::ranges::any_of(view.world().map, [&](const Triban& land) {
               return isTarget(view, land, army.units);
           });
}

bool wantsPassage(const View& view, const Army& army) {
    return army.kingdom == view.viewer() && army.place && !army.goal && !covets(view, army.place) &&
           !hasEnemyArmyAt(view.state(), army.kingdom, army.place);
}

bool canEscort(const View& view, const Fleet& fleet, const Army& army) {
    const bool hasRoom =
        unitsAboard(view.state(), fleet) + army.units <= view.world().rules.armies.large;
    return view.state().now().season != Season::Autumn && hasRoom &&
           isFitToInvade(view, fleet, army);
}

} // namespace periplus
