#pragma once

// Land units from above, facing up, in hex radii round the painter's origin.

#include "core/battle/outlook.h"
#include "core/battle/setting.h"

#include <QPainter>

namespace periplus::ui {

/// Its stands in their ranks, with its weapon before them. The first side's stands carry a bar, and
/// the second's a dot.
void paintTroops(QPainter& painter, const battle::Setting::Entrant& unit, const QColor& own,
                 const battle::Condition& condition);

} // namespace periplus::ui
