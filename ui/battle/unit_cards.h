#pragma once

// The cards of the unit in hand or under the pointer.

#include "ui/battle/hand.h"
#include "ui/common/widgets.h"

namespace periplus::ui {

/// Its name and its sheet.
Card* unitCard(const battle::Fight& fight, int unit);

/// The order under the pointer, with its odds.
Card* aimCard(const battle::Fight& fight, const Hand& hand, const battle::Option& aim);

/// The ways to attack, where there is a choice, and the orders that need no place. Null if there
/// are none.
Card* choicesCard(Hand& hand);

} // namespace periplus::ui
