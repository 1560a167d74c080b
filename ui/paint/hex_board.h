#pragma once

// A battle's board. Lengths are in hex radii.

#include "core/battle/field.h"
#include "ui/paint/ink.h"

#include <QImage>
#include <QPolygonF>
#include <QTransform>

namespace periplus::ui {

QPointF centreOf(Hex hex);
/// From a hex to its neighbour.
QPointF stepToward(int facing);
QPolygonF outlineOf(Hex hex, double radius = 1);
/// It may be off the board.
Hex hexAt(QPointF point);
QRectF frameOf(const battle::Board& board);

/// A side's own colour, or else red for the first and blue for the second.
QColor colourOf(const Encounter& encounter, int side);

/// The terrain, drawn once, and the grid for any view.
class BoardPicture {
public:
    /// The terrain is drawn once, at no more than `finest` pixels to a hex's radius.
    BoardPicture(const battle::Board& board, const Ink& ink, double finest = 24);

    QImage render(const QTransform& view, QSize size, double pixelRatio) const;

private:
    int columns_;
    int rows_;
    QRectF frame_;
    const Ink* ink_;
    Element element_;
    QImage land_;
};

} // namespace periplus::ui
