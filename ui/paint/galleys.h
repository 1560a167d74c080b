#pragma once

// Ships from above, bow up, in hex radii round the painter's origin.

#include "core/battle/setting.h"
#include "core/encounter/battle_result.h"

#include <QPainter>

namespace periplus::ui {

/// The first side's ships carry a bar across the deck, and the second's a disc.
void paintShip(QPainter& painter, const battle::Setting::Entrant& ship, const QColor& own,
               UnitFate fate);
void paintFire(QPainter& painter);
/// Planks on the water where a ship went down.
void paintFlotsam(QPainter& painter);

} // namespace periplus::ui
