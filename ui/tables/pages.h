#pragma once

#include "ui/common/session.h"

class QWidget;

namespace periplus::ui {

/// Kingdoms, fleets, ships, leaders and armies, with the chosen one in detail.
QWidget* forcesPage(Session& session);

/// The ledger, under a chart of each kingdom's strength.
QWidget* lossesPage(Session& session);

} // namespace periplus::ui
