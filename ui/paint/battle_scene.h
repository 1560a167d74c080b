#pragma once

// A past moment of a battle on hexes, to go over a BoardPicture.

#include "core/battle/field.h"
#include "core/chronicle/records.h"
#include "ui/paint/galleys.h"

namespace periplus::ui {

/// Where the blows fell or, with none, where the ships are. It is in hex radii.
QRectF theatreOf(const battle::Field& field, std::span<const LogEntry> events);

/// The ships and wrecks, with a ring round each that the events put out of the battle.
void paintScene(QPainter& painter, const QTransform& view, const battle::Field& field,
                std::span<const LogEntry> events, Galleys& galleys);

} // namespace periplus::ui
