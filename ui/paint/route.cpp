#include "ui/paint/route.h"

#include "ui/paint/ink.h"

namespace periplus::ui {

QPainterPath smoothed(const QPolygonF& points) {
    if (points.isEmpty()) return {};
    QPainterPath path(points.first());
    for (int i = 1; i + 1 < points.size(); ++i)
        path.quadTo(points[i], (points[i] + points[i + 1]) / 2);
    path.lineTo(points.last());
    return path;
}

void paintCourse(QPainter& painter, const QPolygonF& points, const QColor& colour, double width) {
    if (points.size() < 2) return;
    QPen pen(colour, width, Qt::CustomDashLine, Qt::FlatCap, Qt::RoundJoin);
    pen.setDashPattern({3, 2});
    painter.strokePath(smoothed(points), pen);
    painter.save();
    painter.translate(points.last());
    painter.rotate(-QLineF(points[points.size() - 2], points.last()).angle());
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    const double size = 4 + 2 * width;
    painter.drawPolygon(
        QPolygonF{{2, 0}, {-size, size * 0.6}, {-size * 0.7, 0}, {-size, -size * 0.6}});
    painter.restore();
}

void paintWaypoint(QPainter& painter, QPointF centre, int number, const QColor& colour) {
    constexpr double radius = 8.5;
    painter.setPen(QPen(colour, 1.6));
    painter.setBrush(Qt::white);
    painter.drawEllipse(centre, radius, radius);
    painter.setFont(sans(11, QFont::Bold));
    painter.setPen(colour.darker(120));
    painter.drawText(QRectF(centre - QPointF(radius, radius), QSizeF(2, 2) * radius),
                     Qt::AlignCenter, QString::number(number));
}

} // namespace periplus::ui
