#include "ui/paint/battle_scene.h"

#include "ui/paint/hex_board.h"

namespace periplus::ui {
namespace {

std::vector<int> fallenIn(const battle::Field& field, std::span<const LogEntry> events) {
    std::vector<int> fallen;
    for (const LogEntry& entry : events) {
        const auto* kind = std::get_if<CombatEvent>(&entry.event.kind);
        if (!kind || !(endsUnit(*kind) || endsTarget(*kind))) continue;
        const int unit = endsUnit(*kind) ? entry.event.actor : entry.event.target;
        if (unit >= 0 && unit < field.size()) fallen.push_back(unit);
    }
    return fallen;
}

} // namespace

QRectF theatreOf(const battle::Field& field, std::span<const LogEntry> events) {
    constexpr double margin = 7;
    QPolygonF places;
    for (const int unit : fallenIn(field, events)) places << Pose::of(field, unit).centre;
    const bool everyShip = places.isEmpty();
    for (int unit = 0; everyShip && unit < field.size(); ++unit)
        places << Pose::of(field, unit).centre;
    return places.boundingRect().adjusted(-margin, -margin, margin, margin) &
           frameOf(field.board());
}

void paintScene(QPainter& painter, const QTransform& view, const battle::Fight& fight,
                std::span<const LogEntry> events, Pieces& pieces) {
    const battle::Field& field = fight.field();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0xe8590c), 2));
    painter.setBrush(QColor(255, 255, 255, 110));
    for (const int unit : fallenIn(field, events))
        painter.drawEllipse(view.map(Pose::of(field, unit).centre), view.m11(), view.m11());
    pieces.paintAll(painter, view, fight);
}

} // namespace periplus::ui
