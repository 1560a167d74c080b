#pragma once

// What a kingdom may do at court while orders are being given.

#include "core/campaign/objection.h"
#include "core/campaign/turn.h"

namespace periplus {

MaybeObjection examine(const World& world, const Campaign& state, const action::BuyCards& buy);
MaybeObjection examine(const World& world, const Campaign& state, const action::Hire& hire);
MaybeObjection examine(const World& world, const Campaign& state, const action::MoveBank& move);
MaybeObjection examine(const World& world, const Campaign& state, const action::Instruct& instruct);
MaybeObjection examine(const World& world, const Campaign& state, const action::Decree& decree);

void perform(const Turn& turn, const action::BuyCards& buy);
void perform(const Turn& turn, const action::Hire& hire);
void perform(const Turn& turn, const action::MoveBank& move);
void perform(const Turn& turn, const action::Instruct& instruct);
void perform(const Turn& turn, const action::Decree& decree);

} // namespace periplus
