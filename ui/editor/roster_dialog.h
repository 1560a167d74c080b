#pragma once

#include "ui/common/session.h"

namespace periplus::ui {

/// Shows what a spreadsheet of forces would add, with a choice of encoding, and imports it.
void openRoster(Session& session, const Path& path, QWidget* parent);

} // namespace periplus::ui
