#pragma once

#include "ui/common/session.h"

namespace periplus::ui {

/// Edits a scenario, which is kept in a file of its own as the work goes on. `done` is given that
/// file.
void openWorldEditor(const Library& library, const Setup& setup, QWidget* parent,
                     const std::function<void(const QString&)>& done);

/// Edits the present of a campaign, as one turn that can be undone.
void openWorldEditor(const Library& library, Session& session, QWidget* parent);

} // namespace periplus::ui
