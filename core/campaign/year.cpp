#include "core/campaign/year.h"

#include "core/campaign/court/accounts.h"
#include "core/campaign/court/allies.h"
#include "core/campaign/court/diplomacy.h"
#include "core/campaign/court/omens.h"
#include "core/campaign/court/states.h"
#include "core/campaign/court/succession.h"
#include "core/campaign/forces.h"
#include "core/campaign/land/marching.h"
#include "core/campaign/land/siege.h"
#include "core/campaign/land/supply.h"
#include "core/campaign/realm.h"
#include "core/campaign/sea/battle.h"
#include "core/campaign/sea/beach.h"
#include "core/campaign/sea/building.h"
#include "core/campaign/sea/homeward.h"
#include "core/campaign/sea/moves.h"
#include "core/campaign/sea/quarters.h"
#include "core/campaign/sea/sailing.h"
#include "core/campaign/sea/transports.h"
#include "core/campaign/sight.h"

namespace periplus {
namespace {

void forgetMove(Campaign& state) {
    for (Kingdom& kingdom : state.kingdoms) kingdom.sealed = false;
    for (Fleet& fleet : state.fleets) {
        fleet.arrival = 0;
        fleet.fought = fleet.diced = false;
    }
    for (Army& army : state.armies) {
        army.arrival = 0;
        army.fought = army.diced = false;
    }
}

void beginMove(const Turn& turn) {
    for (Fleet& fleet : turn.state.fleets)
        if (std::exchange(fleet.beached, false)) fleet.berth = {};
    Status& status = turn.state.status();
    if (turn.state.now().season == Season::Spring && status.move == 1) settleAttackers(turn);
    noteSightings(turn.world, turn.state);
    turn.rollFor({});
    status.wind = rollWind(turn.rules().wind, status.windAxis, turn.dice);
    turn.tell({.kind = VoyageEvent::Wind, .wind = status.wind});
}

/// Armies move once a season, after the last of the fleets' moves.
Phase endMove(const Turn& turn) {
    Status& status = turn.state.status();
    if (status.move >= turn.rules().movement.movesPerSeason) return Phase::Marches;
    forgetMove(turn.state);
    ++status.move;
    return Phase::Wind;
}

void holdCouncils(const Turn& turn) {
    drawForWars(turn);
    if (turn.rules().diplomacy.onlyAtChecks && isYearOfChecks(turn.rules(), turn.state))
        drawForPeace(turn);
    disbandHordes(turn);
    callOnAllies(turn);
    payTribute(turn);
}

/// Runs the next procedure of a phase, and returns the phase that follows. None ends the season.
std::optional<Phase> run(const Turn& turn, Phase phase) {
    switch (phase) {
    case Phase::Wind: beginMove(turn); break;
    case Phase::Moves: moveFleets(turn); break;
    case Phase::Battles:
        if (const auto engagement = nextEngagement(turn.state)) {
            catchConvoy(turn, *engagement);
            return phase;
        }
        break;
    case Phase::Landings: landArmies(turn); return endMove(turn);
    case Phase::Marches: marchArmies(turn); break;
    case Phase::Sieges:
        noteSightings(turn.world, turn.state); // before the loss of a Triban hides its taker
        pressSieges(turn);
        disbandHordes(turn);
        forgetMove(turn.state);
        if (turn.state.now().season != Season::Autumn) return std::nullopt;
        break;
    case Phase::Quarters:
        if (const Fleet* fleet = nextToQuarter(turn.state)) {
            runForHaven(turn, fleet->id);
            return phase;
        }
        break;
    case Phase::Homecoming: bringArmiesHome(turn); break;
    case Phase::Accounts: closeTheYear(turn); break;
    case Phase::Diplomacy:
        if (!turn.rules().diplomacy.onlyAtChecks) drawForPeace(turn);
        return std::nullopt;
    case Phase::Omens: fulfilOmens(turn); break;
    case Phase::Councils: holdCouncils(turn); break;
    case Phase::Beaches: winterBeachedFleets(turn); break;
    case Phase::Building: reinforce(turn); break;
    case Phase::Checks:
        if (isYearOfChecks(turn.rules(), turn.state)) makeFiveYearChecks(turn);
        fillOffices(turn);
        readOmens(turn);
        return std::nullopt;
    case Phase::Orders:
    case Phase::Fields: break;
    }
    return static_cast<Phase>(static_cast<int>(phase) + 1);
}

} // namespace

void openSeason(Campaign& state, Date date) {
    if (state.seasons.size() > 0) {
        state.seasons.retire(state.now().id);
        state.status().years += int{date.season == Season::Winter};
    }
    state.seasons.add({.year = date.year, .season = date.season});
    forgetMove(state);
    Status& status = state.status();
    status.phase = date.season == Season::Winter ? Phase::Omens : Phase::Wind;
    status.move = 1;
    status.wind.reset();
    countForces(state);
}

void countForces(Campaign& state) {
    for (const Kingdom& kingdom : state.kingdoms)
        if (!kingdom.ended) state.strengths.archive(strengthOf(state, kingdom.id));
}

void proceed(const Turn& turn) {
    if (const std::optional<Phase> next = run(turn, turn.state.status().phase))
        turn.state.status().phase = *next;
    else
        openSeason(turn.state, turn.state.now().date().next());
}

} // namespace periplus
