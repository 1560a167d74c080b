#pragma once

// What a kingdom may do while orders are being given, each beside its objections.

#include "core/campaign/objection.h"
#include "core/campaign/turn.h"
#include "core/world/routes.h"

namespace periplus {

/// Why a fleet could not lie in these waters.
MaybeObjection objectionTo(const Draught& draught, const Triban& water);
/// Why the kingdom cannot give orders now.
MaybeObjection objectionToOrders(const Campaign& state, KingdomId kingdom);
MaybeObjection objectionToOrders(const Campaign& state, FleetId fleet);

MaybeObjection examine(const World& world, const Campaign& state, const action::Sail& sail);
MaybeObjection examine(const World& world, const Campaign& state, const action::Hold& hold);
MaybeObjection examine(const World& world, const Campaign& state, const action::Split& split);
MaybeObjection examine(const World& world, const Campaign& state, const action::Merge& merge);
MaybeObjection examine(const World& world, const Campaign& state, const action::Appoint& appoint);
MaybeObjection examine(const World& world, const Campaign& state, const action::Ready& ready);

void perform(const Turn& turn, const action::Sail& sail);
void perform(const Turn& turn, const action::Hold& hold);
void perform(const Turn& turn, const action::Split& split);
void perform(const Turn& turn, const action::Merge& merge);
void perform(const Turn& turn, const action::Appoint& appoint);
void perform(const Turn& turn, const action::Ready& ready);

/// Whether each ship is the fleet's, and named once.
bool areShipsOf(const Fleet& fleet, std::vector<ShipId> ships);

} // namespace periplus
