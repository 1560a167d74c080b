#pragma once

// The ways to settle an engagement.

#include "core/campaign/objection.h"
#include "core/campaign/sea/battle_table.h"
#include "core/campaign/sea/engagement.h"
#include "core/campaign/turn.h"

namespace periplus {

/// The next engagement, if it is time for it and it is a battle.
std::optional<Engagement> waitingBattle(const Campaign& state);

Navies naviesOf(const Rules& rules, const Campaign& state, const Engagement& engagement);

/// The terms of both navy values.
std::vector<Factor> factorsOf(const SeaBattleRules& rules, const Navies& navies);

MaybeObjection examine(const World& world, const Campaign& state, const action::Fight& fight);
MaybeObjection examine(const World& world, const Campaign& state, const action::Settle& settle);
MaybeObjection examine(const World& world, const Campaign& state, const action::Resolve& resolve);
void perform(const Turn& turn, const action::Fight& fight);
void perform(const Turn& turn, const action::Resolve& resolve);
void perform(const Turn& turn, const action::Settle& settle);

/// Transports with no escort lose troops and fall back.
void catchConvoy(const Turn& turn, const Engagement& engagement);

/// The one way in which a battle, however it was fought, changes the campaign.
void applyResult(const Turn& turn, const Engagement& engagement, const BattleResult& result);

} // namespace periplus
