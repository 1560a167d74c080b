#pragma once

#include "ui/common/session.h"

class QWidget;

namespace periplus::ui {

/// An event laid open: each die with its table, the row that was hit, and whose rule it is.
std::vector<QWidget*> rollCards(Session& session, const LogEntry& entry);

/// The same, in a window of its own.
void showRolls(Session& session, const LogEntry& entry, QWidget* parent);

} // namespace periplus::ui
