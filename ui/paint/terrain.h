#pragma once

#include "core/battle/board.h"
#include "ui/paint/ink.h"

#include <QPainter>

namespace periplus::ui {

/// The colour of open water, or of open ground.
QColor groundOf(Element element, const Ink& ink);

/// Coasts at sea; hills, woods, marsh and water on land. The painter's unit is a hex's radius.
void paintTerrain(QPainter& painter, const battle::Board& board, const Ink& ink);

} // namespace periplus::ui
