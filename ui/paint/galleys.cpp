#include "ui/paint/galleys.h"

#include "ui/paint/glyphs.h"
#include "ui/paint/ink.h"

#include <QPainterPath>

namespace periplus::ui {
namespace {

double beamOf(ShipClass shipClass) {
    if (shipClass <= ShipClass::Bireme) return 0.15;
    if (shipClass <= ShipClass::Corvus) return 0.2;
    return 0.245 + 0.025 * (static_cast<int>(shipClass) - static_cast<int>(ShipClass::Quadrireme));
}

void paintOars(QPainter& painter, ShipClass shipClass, const QColor& colour) {
    const double beam = beamOf(shipClass);
    const int oars = shipClass <= ShipClass::Bireme ? 4 : 6;
    painter.setPen(QPen(colour, 0.05, Qt::SolidLine, Qt::RoundCap));
    for (int oar = 0; oar < oars; ++oar) {
        const double y = -0.33 + 0.8 * oar / (oars - 1);
        for (const double side : {-1.0, 1.0})
            painter.drawLine(QPointF(side * beam * 0.8, y), QPointF(side * (beam + 0.3), y + 0.13));
    }
}

} // namespace

void paintFire(QPainter& painter) {
    painter.setPen(Qt::NoPen);
    for (const auto& [colour, size] : {std::pair(QColor(60, 55, 50, 90), 0.5),
                                       {QColor(0xd9480f), 0.32},
                                       {QColor(0xffc93c), 0.17}}) {
        painter.setBrush(colour);
        for (const QPointF at : {QPointF(0.03, -0.25), QPointF(-0.04, 0.28)})
            paintStar(painter, at, size);
    }
}

void paintShip(QPainter& painter, const battle::Setting::Entrant& ship, const QColor& own,
               UnitFate fate) {
    const bool active = fate == UnitFate::Survived || fate == UnitFate::Sunk;
    const double beam = beamOf(ship.shipClass);
    const QColor timber(0x4a3620);
    QColor hull = active ? own : mix(own, QColor(0x9a968c), 0.7);
    if (fate == UnitFate::Burnt) hull = QColor(0x2b2622);
    if (ship.shipClass <= ShipClass::Bireme) painter.scale(0.9, 0.88);
    if (active) paintOars(painter, ship.shipClass, mix(timber, own, 0.3));

    painter.setPen(QPen(timber, 0.035));
    painter.setBrush(active ? QColor(0xd9a83a) : hull);
    painter.drawPolygon(QPolygonF{{0, -1}, {0.09, -0.66}, {-0.09, -0.66}}); // the ram
    QPainterPath outline({0, -0.78});
    outline.cubicTo({beam * 1.35, -0.45}, {beam * 1.35, 0.5}, {0, 0.86});
    outline.cubicTo({-beam * 1.35, 0.5}, {-beam * 1.35, -0.45}, {0, -0.78});
    painter.setBrush(hull);
    painter.drawPath(outline);
    if (fate == UnitFate::Burnt) return paintFire(painter);

    painter.setPen(Qt::NoPen);
    painter.setBrush(active ? QColor(0xf5ecd4) : QColor(0xcfcabd));
    if (ship.side == 0)
        painter.drawRect(QRectF(-beam * 0.85, -0.06, beam * 1.7, 0.14));
    else
        painter.drawEllipse(QPointF(0, 0), beam * 0.6, beam * 0.6);
    if (ship.shipClass == ShipClass::Corvus) painter.drawRect(QRectF(-0.04, -0.66, 0.08, 0.42));
    if (ship.shipClass > ShipClass::Corvus) painter.drawRect(QRectF(-0.08, -0.48, 0.16, 0.16));
    if (ship.shipClass > ShipClass::Quinquereme) painter.drawRect(QRectF(-0.08, 0.3, 0.16, 0.16));
    if (ship.unit.crew == Crew::Expert) painter.drawRect(QRectF(-0.025, 0.22, 0.05, 0.4));
    if (!ship.unit.flagship) return;
    painter.setPen(QPen(timber, 0.025));
    painter.setBrush(QColor(0xffd23e));
    paintStar(painter, {0, 0.55}, 0.3);
}

void paintFlotsam(QPainter& painter) {
    painter.setPen(QPen(QColor(110, 84, 52, 130), 0.08));
    painter.drawLines(QList<QLineF>{{-0.3, -0.4, -0.05, -0.15},
                                    {0.15, -0.3, 0.35, -0.38},
                                    {-0.25, 0.2, -0.35, 0.45},
                                    {0.05, 0.1, 0.3, 0.38}});
}

} // namespace periplus::ui
