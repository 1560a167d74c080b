#pragma once

// Small pictures: dice, emblems, the wind rose, and the marks of storms and battles.

#include "ui/paint/ink.h"

#include <QPainter>

namespace periplus::ui {

/// A D6 has pips, and any other die its number. The player's own die is dark.
void paintDie(QPainter& painter, const QRectF& box, int sides, int face, bool typed = false);

/// Each kingdom has a shape as well as a colour.
void paintEmblem(QPainter& painter, QPointF centre, double radius, KingdomId kingdom,
                 const QColor& fill, const QColor& edge);

void paintWindRose(QPainter& painter, const QRectF& box, std::optional<Compass> wind,
                   const Ink& ink);
void paintStormMark(QPainter& painter, QPointF centre, double radius, double turns = 0);
void paintBattleMark(QPainter& painter, QPointF centre, double radius);
/// A bow that stands out of the water.
void paintWreckMark(QPainter& painter, QPointF centre, double radius, const QColor& colour);

/// An anchor for a fleet in port, and a tent for one on a beach.
void paintBerth(QPainter& painter, QPointF centre, bool beached);

// These fill a box with the painter's brush.
void paintGalley(QPainter& painter, const QRectF& box);
void paintStandard(QPainter& painter, const QRectF& box);
void paintStar(QPainter& painter, QPointF centre, double radius);

/// A transparent picture at the screen's resolution, drawn by `paint(painter)`.
template <class Paint>
QImage picture(QSizeF size, double pixelRatio, Paint paint) {
    QImage image((size * pixelRatio).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paint(painter);
    return image;
}

} // namespace periplus::ui
