#pragma once

// A past moment of a battle on hexes, to go over a BoardPicture.

#include "core/battle/field.h"
#include "core/chronicle/records.h"
#include "ui/paint/pieces.h"

namespace periplus::ui {

/// Where the blows fell or, with none, where the units are. It is in hex radii.
QRectF theatreOf(const battle::Field& field, std::span<const LogEntry> events);

/// The units and wrecks, with a ring round each that the events put out of the battle.
void paintScene(QPainter& painter, const QTransform& view, const battle::Fight& fight,
                std::span<const LogEntry> events, Pieces& pieces);

} // namespace periplus::ui
