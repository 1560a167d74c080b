#pragma once

#include "core/campaign/objection.h"
#include "core/campaign/turn.h"

namespace periplus {

/// Moves a leader to a fleet, or home. He gives up any command that he held.
void postLeader(Campaign& state, LeaderId leader, FleetId fleet);
void putInCommand(Campaign& state, LeaderId leader, FleetId fleet);

/// The higher scorer of two, either of whom may be none. The first wins a tie.
LeaderId betterLeader(const Campaign& state, LeaderId a, LeaderId b);

void awardPoints(const Turn& turn, LeaderId leader, int points,
                 int Leader::*score = &Leader::score);

/// Why he could not command any of the kingdom's forces.
MaybeObjection objectionToServing(const Campaign& state, LeaderId leader, KingdomId kingdom);
/// He leads no army, or one that is on its own soil.
bool isAtHome(const Campaign& state, LeaderId leader);
void takePrisoner(const Turn& turn, LeaderId leader, KingdomId captor);
void endLeader(Campaign& state, LeaderId leader, LeaderFate fate);

inline bool rollToDrown(const LeaderRules& rules, Dice& dice) {
    return dice.check(RollKind::LeaderFate, rules.drowns);
}

/// Every leader with a fleet sails in its flagship, and shares its fate.
void flagshipSunk(const Turn& turn, FleetId fleet);
void flagshipCaptured(const Turn& turn, FleetId fleet, KingdomId captor);

/// Sends home each prisoner whose captor is no longer at war with his kingdom.
void freePrisoners(const Turn& turn);

} // namespace periplus
