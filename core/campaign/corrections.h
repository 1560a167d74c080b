#pragma once

// The player's corrections, each beside its objections. They keep the state whole and the ledger
// in balance, and are bound by no other rule.

#include "core/campaign/objection.h"
#include "core/campaign/turn.h"
#include "core/world/routes.h"

namespace periplus {

MaybeObjection examine(const World& world, const Campaign& state, const action::Rename& rename);
MaybeObjection examine(const World& world, const Campaign& state, const action::Place& place);
MaybeObjection examine(const World& world, const Campaign& state, const action::Lose& lose);
MaybeObjection examine(const World& world, const Campaign& state, const action::Gain& gain);
MaybeObjection examine(const World& world, const Campaign& state, const action::EditShip& edit);
MaybeObjection examine(const World& world, const Campaign& state, const action::EditLeader& edit);
MaybeObjection examine(const World& world, const Campaign& state, const action::EditArmy& edit);
MaybeObjection examine(const World& world, const Campaign& state, const action::SetWind& set);
MaybeObjection examine(const World& world, const Campaign& state, const action::Relate& relate);
MaybeObjection examine(const World& world, const Campaign& state, const action::Command& command);
MaybeObjection examine(const World& world, const Campaign& state, const action::Reseed& reseed);
MaybeObjection examine(const World& world, const Campaign& state, const action::Fog& fog);
MaybeObjection examine(const World& world, const Campaign& state, const action::SkipSeason& skip);

void perform(const Turn& turn, const action::Rename& rename);
void perform(const Turn& turn, const action::Place& place);
void perform(const Turn& turn, const action::Lose& lose);
void perform(const Turn& turn, const action::Gain& gain);
void perform(const Turn& turn, const action::EditShip& edit);
void perform(const Turn& turn, const action::EditLeader& edit);
void perform(const Turn& turn, const action::EditArmy& edit);
void perform(const Turn& turn, const action::SetWind& set);
void perform(const Turn& turn, const action::Relate& relate);
void perform(const Turn& turn, const action::Command& command);
void perform(const Turn& turn, const action::Reseed& reseed);
void perform(const Turn& turn, const action::Fog& fog);
void perform(const Turn& turn, const action::SkipSeason& skip);

/// Why a fleet could not be put there.
MaybeObjection objectionToPlace(const Map& map, const Draught& draught, TribanId at);

/// Puts a fleet on the water, or in the port or on the beach of a land Triban.
void moor(const Map& map, const Campaign& state, Fleet& fleet, TribanId at);

} // namespace periplus
