#pragma once

#include "ui/common/session.h"

class QWidget;

namespace periplus::ui {

/// Kingdoms, fleets, ships, leaders and armies, with the chosen one in detail.
QWidget* forcesPage(Session& session);

/// The ledger, under its charts, and the luck of the dice.
QWidget* lossesPage(Session& session);
QWidget* luckPage(Session& session);

void askToSaveLedger(Session& session, const LedgerFilter& filter, QWidget* parent);

} // namespace periplus::ui
