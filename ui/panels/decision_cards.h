#pragma once

#include "ui/common/session.h"

class QWidget;

namespace periplus::ui {

/// For the awaited die, the waiting battle or the choice of winter quarters. Otherwise none.
std::vector<QWidget*> decisionCards(Session& session);

/// What to do next, for when nothing is selected.
QWidget* promptCard(const Session& session);

/// The great events of the last seasons. Null if there were none.
QWidget* newsCard(Session& session);

/// A button for each face of a die.
QWidget* faceButtons(int sides, const std::function<void(int)>& choose);

} // namespace periplus::ui
