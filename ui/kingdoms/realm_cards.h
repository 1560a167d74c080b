#pragma once

// One kingdom, in cards.

#include "ui/common/session.h"
#include "ui/common/widgets.h"

namespace periplus::ui {

/// Its rank, ruler, forces, wars and alliances.
Card* realmCard(Session& session, const Kingdom& kingdom);
Card* courtCard(Session& session, const Kingdom& kingdom);
/// Its bank and debts, with what the player can spend and decree.
Card* treasuryCard(Session& session, const Kingdom& kingdom);
Card* forcesCard(const Session& session, const Kingdom& kingdom);
Card* landsCard(const Session& session, const Kingdom& kingdom);
/// What the computer weighed for its latest orders. Null if there is nothing to show.
Card* reasonsCard(Session& session, const Kingdom& kingdom);

} // namespace periplus::ui
