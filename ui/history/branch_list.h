#pragma once

#include "ui/common/session.h"

class QWidget;

namespace periplus::ui {

/// The campaign's branches and its undone paths, to switch between and to name.
QWidget* branchList(Session& session);

/// Asks for a name, and then begins a branch at the moment.
void askToBranch(Session& session, const Moment& moment, QWidget* parent);

} // namespace periplus::ui
