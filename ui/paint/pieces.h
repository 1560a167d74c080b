#pragma once

#include "core/battle/fight.h"

#include <QImage>
#include <QPainter>

#include <tuple>

namespace periplus::ui {

/// Where a unit is drawn, which during a move is between hexes.
struct Pose {
    QPointF centre; ///< in hex radii
    double degrees = 0;

    static Pose of(const battle::Board& board, battle::Cell cell, int facing);
    static Pose of(const battle::Field& field, int unit);
    /// Turning the shorter way.
    Pose toward(const Pose& end, double progress) const;
};

/// Draws ships and troops. Each kind is drawn once for a scale, and then only turned and copied.
/// A `view` takes hex radii to the painter's pixels.
class Pieces {
public:
    /// The unit as it is in `fight`, at any place.
    void paint(QPainter& painter, const QTransform& view, const battle::Fight& fight, int unit,
               const Pose& pose);
    /// Every unit and wreck where it is, with its marks.
    void paintAll(QPainter& painter, const QTransform& view, const battle::Fight& fight);

private:
    using Kind = std::tuple<QRgb, std::string, Crew, bool, int, UnitFate, battle::Condition>;

    double pixels_ = 0;
    std::map<Kind, QImage> pictures_;
};

/// One piece, facing up, in hex radii round the painter's origin.
void paintPiece(QPainter& painter, const battle::Fight& fight, int unit);

/// What is left where a unit was lost.
void paintRemains(QPainter& painter, const QTransform& view, const battle::Field& field, int unit);

/// What stays upright: hull points or figures, fire, fatigue, rout and grapples.
void paintConditions(QPainter& painter, const QTransform& view, const battle::Fight& fight);

} // namespace periplus::ui
