#pragma once

#include "ui/common/session.h"

class QWidget;

namespace periplus::ui {

/// Every ship or leader that there has been, beside the chosen one's biography.
template <class Row>
QWidget* livesPage(Session& session);

/// One biography, in a window of its own.
void showLife(Session& session, const Subject& subject, QWidget* parent);

} // namespace periplus::ui
