#pragma once

#include "ui/common/session.h"
#include "ui/press/pdf.h"

class QWidget;

namespace periplus::ui {

/// Thrown by a Progress once the player has pressed Stop.
struct Stopped {};

/// Does long work on another thread, with a Game of its own, while the window shows its progress.
/// The session then takes up whatever was written, and `done` is called if nothing went wrong.
void runAside(Session& session, QWidget* parent, const QString& text,
              const std::function<void(Game&, const Progress&)>& work,
              const std::function<void()>& done = {});

} // namespace periplus::ui
