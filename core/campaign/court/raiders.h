#pragma once

// Attacks from Tribans that have no characters.

#include "core/campaign/turn.h"
#include "core/dice/cards.h"

namespace periplus {

/// A raid, an invasion, nomads or a border war, by the suit. It lapses if the Triban has an owner
/// by now.
void attackFrom(const Turn& turn, TribanId land, Suit suit);

BOOST_DEFINE_ENUM_CLASS(BorderOutcome, RaidersGain, DefenderBleeds, Tribute, Conquest)
BorderOutcome borderOutcomeOf(PlayingCard card);
/// A year of each.
void fightBorderWars(const Turn& turn);

} // namespace periplus
