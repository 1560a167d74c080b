#pragma once

#include "ui/common/session.h"

class QWidget;

namespace periplus::ui {

/// The computer plays for everyone on another thread, with progress and a way to stop. The seasons
/// played before a stop are kept.
void playSeasons(Session& session, int seasons, QWidget* parent);

} // namespace periplus::ui
