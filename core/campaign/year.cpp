#include "core/campaign/year.h"

#include "core/campaign/forces.h"
#include "core/campaign/sea/battle.h"
#include "core/campaign/sea/beach.h"
#include "core/campaign/sea/building.h"
#include "core/campaign/sea/homeward.h"
#include "core/campaign/sea/moves.h"
#include "core/campaign/sea/quarters.h"
#include "core/campaign/sea/sailing.h"
#include "core/campaign/sea/transports.h"

namespace periplus {
namespace {

void forgetMove(Campaign& state) {
    for (Kingdom& kingdom : state.kingdoms) kingdom.sealed = false;
    for (Fleet& fleet : state.fleets) {
        fleet.arrival = 0;
        fleet.fought = false;
    }
}

void beginMove(const Turn& turn) {
    for (Fleet& fleet : turn.state.fleets)
        if (std::exchange(fleet.beached, false)) fleet.berth = {};
    Status& status = turn.state.status();
    turn.rollFor({});
    status.wind = rollWind(turn.rules().wind, status.windAxis, turn.dice);
    turn.tell({.kind = VoyageEvent::Wind, .wind = status.wind});
}

void endSeason(Campaign& state) {
    openSeason(state, state.now().date().next());
}

void endMove(const Turn& turn) {
    Status& status = turn.state.status();
    forgetMove(turn.state);
    if (status.move < turn.rules().movement.movesPerSeason) {
        ++status.move;
        status.phase = Phase::Wind;
    } else if (turn.state.now().season == Season::Autumn) {
        status.phase = Phase::Quarters;
    } else {
        endSeason(turn.state);
    }
}

} // namespace

void openSeason(Campaign& state, Date date) {
    if (state.seasons.size() > 0) state.seasons.retire(state.now().id);
    state.seasons.add({.year = date.year, .season = date.season});
    forgetMove(state);
    Status& status = state.status();
    status.phase = date.season == Season::Winter ? Phase::Beaches : Phase::Wind;
    status.move = 1;
    status.wind.reset();
    countForces(state);
}

void countForces(Campaign& state) {
    for (const Kingdom& kingdom : state.kingdoms)
        state.strengths.archive(strengthOf(state, kingdom.id));
}

void proceed(const Turn& turn) {
    Phase& phase = turn.state.status().phase;
    switch (phase) {
    case Phase::Wind:
        beginMove(turn);
        phase = Phase::Orders;
        break;
    case Phase::Orders: phase = Phase::Moves; break;
    case Phase::Moves:
        moveFleets(turn);
        phase = Phase::Battles;
        break;
    case Phase::Battles:
        if (const auto engagement = nextEngagement(turn.state))
            catchConvoy(turn, *engagement);
        else
            phase = Phase::Landings;
        break;
    case Phase::Landings:
        landArmies(turn);
        endMove(turn);
        break;
    case Phase::Quarters:
        if (const Fleet* fleet = nextToQuarter(turn.state))
            runForHaven(turn, fleet->id);
        else
            endSeason(turn.state);
        break;
    case Phase::Beaches:
        winterBeachedFleets(turn);
        phase = Phase::Building;
        break;
    case Phase::Building:
        reinforce(turn);
        endSeason(turn.state);
        break;
    }
}

} // namespace periplus
