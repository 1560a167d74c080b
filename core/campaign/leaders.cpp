#include "core/campaign/leaders.h"

#include "core/base/limits.h"
#include "core/campaign/forces.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"

namespace periplus {
namespace {

std::vector<LeaderId> leadersWith(const Campaign& state, FleetId fleet) {
    return state.leaders.select([&](const Leader& leader) { return leader.fleet == fleet; });
}

} // namespace

void postLeader(Campaign& state, LeaderId leader, FleetId fleet) {
    if (const ArmyId army = armyOf(state, leader)) state.armies[army].leader = {};
    const FleetId last = std::exchange(state.leaders[leader].fleet, fleet);
    if (last && state.fleets[last].leader == leader) state.fleets[last].leader = {};
}

void putInCommand(Campaign& state, LeaderId leader, FleetId fleet) {
    postLeader(state, leader, fleet);
    state.fleets[fleet].leader = leader;
}

LeaderId betterLeader(const Campaign& state, LeaderId a, LeaderId b) {
    if (!a || !b) return a ? a : b;
    return state.leaders[b].score > state.leaders[a].score ? b : a;
}

MaybeObjection objectionToServing(const Campaign& state, LeaderId leader, KingdomId kingdom) {
    const Leader* man = state.leaders.find(leader);
    if (!man) return Objection::NoSuchLeader;
    if (man->kingdom != kingdom) return Objection::OtherKingdom;
    if (man->captor) return Objection::Prisoner;
    return man->office == Office::Warrior && !man->conquered ? MaybeObjection()
                                                             : Objection::NotAWarrior;
}

bool isAtHome(const Campaign& state, LeaderId leader) {
    const Army* army = state.armies.find(armyOf(state, leader));
    return !army || (army->place && ownerOf(state, army->place) == army->kingdom);
}

void awardPoints(const Turn& turn, LeaderId leader, int points, int Leader::*score) {
    Leader& warrior = turn.state.leaders[leader];
    const Rank before = std::max(warrior.renown, rankOf(turn.rules().leaders, warrior.best()));
    warrior.*score = std::clamp(warrior.*score + points, 0, limits::leaderScore);
    const Rank after = warrior.renown =
        std::max(before, rankOf(turn.rules().leaders, warrior.*score));
    if (after > before)
        turn.tell({.kind = after == Rank::Famous ? CommandEvent::Famous : CommandEvent::Legendary,
                   .kingdom = warrior.kingdom,
                   .leader = leader});
}

void endLeader(Campaign& state, LeaderId leader, LeaderFate fate) {
    postLeader(state, leader, {});
    Kingdom& kingdom = state.kingdoms[state.leaders[leader].kingdom];
    if (kingdom.ruler == leader) kingdom.ruler = {};
    if (kingdom.heir == leader) kingdom.heir = {};
    state.leaders[leader].fate = fate;
    state.leaders.retire(leader);
}

void flagshipSunk(const Turn& turn, FleetId fleet) {
    turn.rollFor(fleet);
    for (const LeaderId leader : leadersWith(turn.state, fleet)) {
        const bool drowned = rollToDrown(turn.rules().leaders, turn.dice);
        Event event = about(turn.state.fleets[fleet],
                            drowned ? CommandEvent::LeaderDrowned : CommandEvent::LeaderRescued);
        event.leader = leader;
        turn.tell(event);
        if (drowned) endLeader(turn.state, leader, LeaderFate::Drowned);
    }
}

void takePrisoner(const Turn& turn, LeaderId leader, KingdomId captor) {
    const Leader& taken = turn.state.leaders[leader];
    Event event = taken.fleet ? about(turn.state.fleets[taken.fleet], CommandEvent::LeaderCaptured)
                              : Event{CommandEvent::LeaderCaptured, taken.kingdom};
    event.leader = leader;
    event.rival = captor;
    turn.tell(event);
    postLeader(turn.state, leader, {});
    turn.state.leaders[leader].captor = captor;
}

void flagshipCaptured(const Turn& turn, FleetId fleet, KingdomId captor) {
    for (const LeaderId leader : leadersWith(turn.state, fleet)) takePrisoner(turn, leader, captor);
}

void freePrisoners(const Turn& turn) {
    for (Leader& leader : turn.state.leaders) {
        if (!leader.captor || atWar(turn.state, leader.kingdom, leader.captor)) continue;
        turn.tell({.kind = CommandEvent::LeaderFreed,
                   .kingdom = leader.kingdom,
                   .rival = std::exchange(leader.captor, {}),
                   .leader = leader.id});
    }
}

} // namespace periplus
