#pragma once

#include "ui/common/session.h"

class QWidget;

namespace periplus::ui {

/// A page for each kingdom, and the grid of who stands where.
QWidget* kingdomsPage(Session& session);
QWidget* diplomacyGrid(Session& session);

} // namespace periplus::ui
