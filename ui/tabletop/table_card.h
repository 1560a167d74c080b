#pragma once

#include "ui/common/session.h"

#include <QWidget>

namespace periplus::ui {

/// The ways to take the waiting battle to the player's own table, and to bring its result home.
QWidget* tableCard(Session& session);

} // namespace periplus::ui
