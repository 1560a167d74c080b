#pragma once

#include <QPainter>
#include <QPainterPath>

namespace periplus::ui {

/// A line through the points, with its corners rounded.
QPainterPath smoothed(const QPolygonF& points);

/// A dashed course with an arrow at its end.
void paintCourse(QPainter& painter, const QPolygonF& points, const QColor& colour, double width);

/// A small disc with a number, such as the points spent so far.
void paintWaypoint(QPainter& painter, QPointF centre, int number, const QColor& colour);

} // namespace periplus::ui
