#pragma once

// The set-up map of a battle sheet.

#include "core/game/table_play.h"

#include <QPainter>

namespace periplus::ui {

/// "44 by 38 inches", "22 by 26 hexes".
std::string tableSizeText(const Layout& layout);

/// The terrain, a grid, the wind and one side's models by their numbers, as large as fits. With a
/// plan, its arrows too.
void paintTableMap(QPainter& painter, const QRectF& room, const Layout& layout, int side,
                   const battle::Plan* plan = nullptr);

/// One model with its number, in a square of `size` round the painter's origin.
void paintCounter(QPainter& painter, const battle::Fight& fight, int unit, double size);

/// What a model is called on the sheet and on its counter. A general has no number.
QString numberOf(const battle::Fight& fight, int unit);

} // namespace periplus::ui
