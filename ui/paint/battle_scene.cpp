#include "ui/paint/battle_scene.h"

#include "ui/paint/hex_board.h"

namespace periplus::ui {
namespace {

std::vector<int> fallenIn(const battle::Field& field, std::span<const LogEntry> events) {
    std::vector<int> fallen;
    for (const LogEntry& entry : events)
        for (const int unit : {entry.event.actor, entry.event.target})
            if (unit >= 0 && unit < field.size() && !field[unit].isActive()) fallen.push_back(unit);
    return fallen;
}

Pose poseOf(const battle::Field& field, int unit) {
    return Pose::of(field.board(), field[unit].cell, field[unit].facing);
}

} // namespace

QRectF theatreOf(const battle::Field& field, std::span<const LogEntry> events) {
    constexpr double margin = 7;
    QPolygonF places;
    for (const int unit : fallenIn(field, events)) places << poseOf(field, unit).centre;
    const bool everyShip = places.isEmpty();
    for (int unit = 0; everyShip && unit < field.size(); ++unit)
        places << poseOf(field, unit).centre;
    return places.boundingRect().adjusted(-margin, -margin, margin, margin) &
           frameOf(field.board());
}

void paintScene(QPainter& painter, const QTransform& view, const battle::Field& field,
                std::span<const LogEntry> events, Galleys& galleys) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0xe8590c), 2));
    painter.setBrush(QColor(255, 255, 255, 110));
    for (const int unit : fallenIn(field, events))
        painter.drawEllipse(view.map(poseOf(field, unit).centre), view.m11(), view.m11());
    for (int unit = 0; unit < field.size(); ++unit)
        if (!field[unit].onBoard) paintFlotsam(painter, view, poseOf(field, unit));
    for (int unit = 0; unit < field.size(); ++unit)
        if (field[unit].onBoard)
            galleys.paint(painter, view, field.setting(), unit, field[unit].fate,
                          poseOf(field, unit));
}

} // namespace periplus::ui
