#pragma once

#include "core/campaign/turn.h"
#include "core/dice/cards.h"

namespace periplus {

/// Whether an ally with this score answers the call, on a card of the suit.
bool answersTheCall(int score, Suit suit);

/// Each state at war calls on its allies. The units that they send join its largest army for the
/// year.
void callOnAllies(const Turn& turn);
/// At the year's end. They are the last of an army to fall.
void returnLoans(const Turn& turn);

/// Each winter. What cannot be paid lapses.
void payTribute(const Turn& turn);

} // namespace periplus
