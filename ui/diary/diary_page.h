#pragma once

#include "ui/common/session.h"

class QWidget;

namespace periplus::ui {

/// The chronicle, ten years to a page.
QWidget* diaryPage(Session& session);

} // namespace periplus::ui
