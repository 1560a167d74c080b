#pragma once

#include "core/campaign/objection.h"
#include "core/campaign/turn.h"

namespace periplus {

MaybeObjection examine(const World& world, const Campaign& state, const action::Embark& embark);
void perform(const Turn& turn, const action::Embark& embark);

/// Puts the fleet's army on a coast beside it. Transports that sailed alone then end.
void landArmy(const Turn& turn, FleetId fleet, TribanId coast);

/// Lands each army whose fleet is beside the coast that its orders name.
void landArmies(const Turn& turn);

} // namespace periplus
