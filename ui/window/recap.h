#pragma once

#include "ui/common/session.h"

class QWidget;

namespace periplus::ui {

/// "Where was I?": the date, the latest news, the player's last note and what is waiting, on a veil
/// that goes over the views. Its button, a click beside it or any change hides it.
QWidget* recap(Session& session, const std::function<void()>& hidden);

} // namespace periplus::ui
