#pragma once

#include "ui/common/session.h"

class QWidget;

namespace periplus::ui {

/// Replays the campaign season by season, or a battle turn by turn, and branches from any moment.
QWidget* historyPage(Session& session);

} // namespace periplus::ui
