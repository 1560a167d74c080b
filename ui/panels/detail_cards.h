#pragma once

#include "ui/common/session.h"

class QWidget;

namespace periplus::ui {

/// All about the selected thing, with what can be done to it. Null if nothing is selected.
QWidget* detailCard(Session& session);

} // namespace periplus::ui
