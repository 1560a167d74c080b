#include "core/ai/generals.h"

#include "core/ai/missions.h"
#include "core/base/algorithm.h"
#include "core/campaign/forces.h"
#include "core/campaign/land/marching.h"
#include "core/campaign/land/supply.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"
#include "core/odds/land_odds.h"

namespace periplus {
namespace {

constexpr double patience = 0.6;      ///< what a gain keeps of its worth for each further move
constexpr double chanceToMeet = 0.75; ///< an enemy, who may have moved on
constexpr double relief = 5;          ///< of driving an enemy from a Triban of its own or an ally's
constexpr double passageWorth = 2.2;  ///< of waiting at a port for the fleet
constexpr double homeWorth = 1;
constexpr double lateSiege = 0.35; ///< what is left of one that is begun in autumn
constexpr int farthest = 4;        ///< moves

/// Lists one army's missions, and prices each by the rules' own odds.
class General {
public:
    General(const View& view, const Army& army)
        : view_(view), world_(view.world()), state_(view.state()), army_(army),
          outlook_(outlookOf(view, army.leader)),
          roads_(world_, state_, army.kingdom, std::span(&army.place, 1)) {}

    std::vector<Mission> plan() {
        const bool besieging = covets(view_, army_.place);
        missions_.push_back({action::March{army_.id}, gainAt(army_.place) - hardshipAt(army_.place),
                             besieging ? Motive::Besiege : Motive::Wait, army_.place});
        for (const Triban& land : world_.map) {
            if (!land.isLand() || land.id == army_.place || movesTo(land.id) > farthest ||
                !mayEnter(state_, army_.kingdom, land.id))
                continue;
            const bool defended = hasEnemyArmyAt(state_, army_.kingdom, land.id);
            const bool own = !isHostile(state_, army_.kingdom, land.id);
            if (defended)
                consider(land.id, gainAt(land.id), own ? Motive::Relieve : Motive::Attack);
            else if (covets(view_, land.id))
                consider(land.id, gainAt(land.id), Motive::Besiege);
        }
        considerHome();
        considerPassage();
        return missions_;
    }

private:
    /// The roads were measured toward the army, so the two ends are counted the other way round.
    int movesTo(TribanId land) const {
        return roads_.reaches(land)
                   ? divideRoundingUp(std::max(1, roads_[land]), world_.rules.armies.move)
                   : Roads::unreachable;
    }

    double hardshipAt(TribanId land) const {
        return unitWorth * supplyRisk(world_, state_, army_, land);
    }

    bool isTakenInHand(TribanId land) const {
        return std::ranges::any_of(state_.armies, [&](const Army& other) {
            return other.kingdom == army_.kingdom && other.id != army_.id &&
                   (other.goal
                        ? other.goal == land
                        : other.place == land && (land != army_.place || other.id < army_.id));
        });
    }

    double siegeWorth(TribanId land) const {
        if (!covets(view_, land)) return 0;
        const double chance = siegeChance(world_, state_, army_, land);
        const bool late = state_.now().season == Season::Autumn &&
                          !isInSupply(world_.map, state_, army_.kingdom, land);
        const double share = late ? lateSiege * (1 + 6 * chance) / 2 : 0.8 + chance;
        return outlook_.greed * prizeOf(view_, land) * share * (isTakenInHand(land) ? 0.2 : 1);
    }

    double gainAt(TribanId land) const {
        const std::optional<Host> enemy = enemiesAt(world_.rules, state_, army_.kingdom, land);
        if (!enemy) return siegeWorth(land);
        const BattleOdds odds = oddsAgainst(world_.rules, state_, army_, *enemy);
        const double stake = isHostile(state_, army_.kingdom, land)
                                 ? siegeWorth(land)
                                 : relief + prizeOf(view_, land) / 2;
        return chanceToMeet *
               (unitWorth * (odds.meanLost[1] - odds.meanLost[0]) +
                odds.wins[0] * (outlook_.glory / 2 + stake) - odds.wins[1] * outlook_.shame);
    }

    void consider(TribanId goal, double gain, Motive motive) {
        const int moves = movesTo(goal);
        for (int move = 1; move < moves; ++move) gain *= patience;
        if (gain <= 0) return;
        const bool nearby = moves == 1;
        if (!nearby && state_.now().season == Season::Autumn &&
            isHostile(state_, army_.kingdom, goal))
            gain *= lateSiege;
        missions_.push_back(
            {action::March{army_.id, goal}, gain - (nearby ? hardshipAt(goal) : 0), motive, goal});
    }

    template <class Test>
    TribanId nearestOwn(Test passes) const {
        std::vector<TribanId> lands = landsOf(state_, army_.kingdom);
        std::erase_if(lands, [&](TribanId land) {
            return !roads_.reaches(land) || hasEnemyArmyAt(state_, army_.kingdom, land) ||
                   !passes(land);
        });
        return lands.empty()
                   ? TribanId{}
                   : std::ranges::min(lands, {}, [&](TribanId land) { return roads_[land]; });
    }

    void considerHome() {
        if (ownerOf(state_, army_.place) == army_.kingdom) return;
        if (const TribanId home = nearestOwn([](TribanId) { return true; }))
            consider(home, homeWorth, Motive::GoHome);
    }

    /// To the port where the main fleet lies if it can, and otherwise to the nearest.
    void considerPassage() {
        const Fleet* escort = mainFleetOf(view_);
        if (!escort || !isFitToInvade(view_, *escort, army_)) return;
        TribanId port = nearestOwn([&](TribanId land) {
            return world_.map.adjoin(escort->water, land) && movesTo(land) <= 2;
        });
        if (!port) port = nearestOwn([&](TribanId land) { return world_.map[land].port; });
        const TribanId aim = state_.kingdoms[army_.kingdom].aim;
        const double worth =
            passageWorth + (aim && covets(view_, aim) && movesTo(aim) > 2 ? passageWorth : 0);
        if (port) missions_.push_back({action::March{army_.id, port}, worth, Motive::Embark, port});
    }

    const View& view_;
    const World& world_;
    const Campaign& state_;
    const Army& army_;
    Outlook outlook_;
    Roads roads_;
    std::vector<Mission> missions_;
};

/// Those ashore, the largest first.
std::vector<ArmyId> ownArmies(const View& view) {
    const Table<Army>& armies = view.state().armies;
    std::vector<ArmyId> own = armies.select(
        [&](const Army& army) { return army.kingdom == view.viewer() && army.place; });
    std::ranges::stable_sort(own, std::greater(), [&](ArmyId id) { return armies[id].units; });
    return own;
}

/// As near as may be to what counts in a battle.
void reform(const Council& council) {
    const Campaign& state = council.view.state();
    const ArmyRules& rules = council.view.world().rules.armies;
    for (const ArmyId id : ownArmies(council.view)) {
        for (const ArmyId other : ownArmies(council.view))
            if (state.armies.find(id) &&
                state.armies[id].units + state.armies[other].units <= rules.large &&
                council.allows(action::Unite{other, id}))
                council.act(action::Unite{other, id});
        if (const Army* army = state.armies.find(id); army && army->units > rules.large)
            council.act(action::Divide{id, army->units / 2});
    }
}

/// A warrior goes where he is the better, unless he has no ship to go to.
void appointGenerals(const Council& council) {
    const Campaign& state = council.view.state();
    for (const ArmyId army : ownArmies(council.view)) {
        LeaderId best = state.armies[army].leader;
        for (const Leader& leader : state.leaders) {
            const bool landsman = leader.landScore >= leader.score || !mainFleetOf(council.view);
            if (leader.kingdom == council.view.viewer() && landsman && !armyOf(state, leader.id) &&
                (!best || leader.landScore > state.leaders[best].landScore) &&
                council.allows(action::Lead{army, leader.id}))
                best = leader.id;
        }
        if (best != state.armies[army].leader) council.act(action::Lead{army, best});
    }
}

} // namespace

void orderArmies(const Council& council) {
    const View& view = council.view;
    reform(council);
    appointGenerals(council);
    for (const ArmyId army : ownArmies(view)) {
        const auto plan = [&] { return General(view, view.state().armies[army]).plan(); };
        std::vector<Mission> missions = plan();
        // One that is far from the war may as well start on its border.
        if (std::ranges::max(missions, {}, &Mission::worth).worth < passageWorth &&
            isAtWar(view.state(), view.viewer()) && council.allows(action::DiceStart{army})) {
            council.act(action::DiceStart{army});
            missions = plan();
        }
        council.choose(std::move(missions), {.kingdom = view.viewer(), .army = army});
    }
}

} // namespace periplus
