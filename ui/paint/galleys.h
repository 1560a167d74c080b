#pragma once

#include "core/battle/field.h"

#include <QImage>
#include <QPainter>

#include <tuple>

namespace periplus::ui {

/// Where a ship is drawn, which during a move is between hexes.
struct Pose {
    QPointF centre; ///< in hex radii
    double degrees = 0;

    static Pose of(const battle::Board& board, battle::Cell cell, int facing);
    /// Turning the shorter way.
    Pose toward(const Pose& end, double progress) const;
};

/// Draws ships from above. Each kind is drawn once for a scale, and then only turned and copied.
class Galleys {
public:
    /// `view` takes hex radii to the painter's pixels.
    void paint(QPainter& painter, const QTransform& view, const battle::Setting& setting, int unit,
               UnitFate fate, const Pose& pose);

private:
    using Kind = std::tuple<QRgb, ShipClass, Crew, bool, int, UnitFate>;

    double pixels_ = 0;
    std::map<Kind, QImage> pictures_;
};

/// Planks on the water where a ship went down.
void paintFlotsam(QPainter& painter, const QTransform& view, const Pose& pose);

} // namespace periplus::ui
