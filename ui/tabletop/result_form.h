#pragma once

#include "ui/common/session.h"

#include <QWidget>

namespace periplus::ui {

/// Opens the waiting battle's result form, as the player last left it.
void askTableResult(Session& session, QWidget* parent);

} // namespace periplus::ui
