#pragma once

#include "ui/common/session.h"

class QWidget;

namespace periplus::ui {

/// What lies behind a figure of the ledger: each ship or army, with its event and its dice.
void showLedgerLines(Session& session, const LedgerFilter& filter, QWidget* parent);

} // namespace periplus::ui
