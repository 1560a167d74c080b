#pragma once

#include "ui/common/session.h"

class QWidget;

namespace periplus::ui {

/// The whole log, a year at a time, with the chosen line laid open beside it.
QWidget* dicePage(Session& session);

} // namespace periplus::ui
