#pragma once

// What a kingdom may do with its armies while orders are being given.

#include "core/campaign/objection.h"
#include "core/campaign/turn.h"

namespace periplus {

MaybeObjection examine(const World& world, const Campaign& state, const action::March& march);
MaybeObjection examine(const World& world, const Campaign& state, const action::Divide& divide);
MaybeObjection examine(const World& world, const Campaign& state, const action::Unite& unite);
MaybeObjection examine(const World& world, const Campaign& state, const action::Lead& lead);
MaybeObjection examine(const World& world, const Campaign& state, const action::DiceStart& start);

void perform(const Turn& turn, const action::March& march);
void perform(const Turn& turn, const action::Divide& divide);
void perform(const Turn& turn, const action::Unite& unite);
void perform(const Turn& turn, const action::Lead& lead);
void perform(const Turn& turn, const action::DiceStart& start);

} // namespace periplus
