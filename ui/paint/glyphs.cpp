#include "ui/paint/glyphs.h"

#include "core/dice/cards.h"

#include <QPainterPath>
#include <QScopeGuard>

#include <array>

namespace periplus::ui {
namespace {

/// Saves the painter's state until the end of the scope.
auto saved(QPainter& painter) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    return qScopeGuard([&painter] { painter.restore(); });
}

QPointF polar(double degrees, double radius) {
    return QPointF(std::sin(degrees * radiansPerDegree), -std::cos(degrees * radiansPerDegree)) *
           radius;
}

/// With every second corner at `inner` of the radius, it is a star.
QPolygonF regular(QPointF centre, double radius, int corners, double turned = 0, double inner = 1) {
    QPolygonF polygon;
    for (int i = 0; i < corners; ++i)
        polygon << centre +
                       polar(turned + 360.0 * i / corners, i % 2 == 1 ? radius * inner : radius);
    return polygon;
}

void toUnitBox(QPainter& painter, const QRectF& box, QSizeF units) {
    painter.translate(box.topLeft());
    painter.scale(box.width() / units.width(), box.height() / units.height());
}

} // namespace

void paintDie(QPainter& painter, const QRectF& box, int sides, int face, bool typed) {
    // Bits run across a three-by-three grid.
    static constexpr std::array<unsigned, 7> pips{0, 0020, 0104, 0124, 0505, 0525, 0555};
    const auto restore = saved(painter);
    const QColor bone(0xfffdf6);
    const QColor soot(0x2a2824);
    const QColor mark = typed ? bone : soot;
    const double size = box.width();
    painter.setPen(QPen(QColor(0x7a756a), 1));
    painter.setBrush(typed ? soot : bone);
    if (isDeck(sides) && face >= 1 && face <= sides) {
        const PlayingCard card{face};
        const bool red = card.suit() == Suit::Hearts || card.suit() == Suit::Diamonds;
        painter.setBrush(typed ? QColor(0xffe9a8) : bone);
        painter.drawRoundedRect(box.adjusted(-1, -1, 1, 1), size / 8, size / 8);
        painter.setPen(red ? QColor(0xc2271b) : soot);
        painter.setFont(
            sans(qRound(size * (card.rank() == PlayingCard::ten ? 0.44 : 0.54)), QFont::Bold));
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip,
                         card.suit() == Suit::Joker ? "★" : QString::fromStdString(card.text()));
        return;
    }
    if (sides != 6 || face < 1 || face > 6) {
        painter.drawPolygon(regular(box.center(), size * 0.57, 6));
        painter.setPen(mark);
        painter.setFont(sans(qRound(size * (face > 99 ? 0.4 : 0.55)), QFont::Bold));
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, QString::number(face));
        return;
    }
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), size / 5, size / 5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(mark);
    for (int place = 0; place < 9; ++place) {
        const QPoint cell(place % 3 - 1, place / 3 - 1);
        if (((pips.at(face) >> place) & 1U) != 0)
            painter.drawEllipse(box.center() + QPointF(cell) * size * 0.26, size / 11, size / 11);
    }
}

void paintEmblem(QPainter& painter, QPointF centre, double radius, KingdomId kingdom,
                 const QColor& fill, const QColor& edge) {
    const auto restore = saved(painter);
    painter.setPen(QPen(edge, 1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(fill);
    switch (kingdom ? kingdom.value % 6 : 1) {
    case 1: painter.drawEllipse(centre, radius, radius); break;
    case 2: painter.drawPolygon(regular(centre, radius * 1.25, 4)); break;
    case 3: painter.drawPolygon(regular(centre + QPointF(0, radius / 4), radius * 1.35, 3)); break;
    case 4:
        painter.drawPolygon(regular(centre - QPointF(0, radius / 4), radius * 1.35, 3, 180));
        break;
    case 5: painter.drawPolygon(regular(centre, radius * 1.25, 4, 45)); break;
    default: painter.drawPolygon(regular(centre, radius * 1.4, 8, 0, 0.5));
    }
}

void paintWindRose(QPainter& painter, const QRectF& box, std::optional<Compass> wind,
                   const Ink& ink) {
    const auto restore = saved(painter);
    const double radius = box.width() / 2 - 12;
    const QPointF centre(box.center().x(), box.top() + radius + 2);
    painter.setPen(QPen(ink.coast, 1));
    painter.setBrush(ink.halo);
    painter.drawEllipse(centre, radius, radius);
    painter.drawEllipse(centre, radius - 3, radius - 3);
    painter.setPen(QPen(ink.coast, 0.7));
    painter.setBrush(mix(ink.halo, ink.coast, 0.15));
    painter.drawPolygon(regular(centre, radius * 0.5, 8, 45, 0.3));
    painter.setBrush(mix(ink.halo, ink.coast, 0.35));
    painter.drawPolygon(regular(centre, radius * 0.66, 8, 0, 0.26));
    painter.setPen(ink.text);
    painter.setFont(serif(12));
    for (const Compass point : valuesOf<Compass>()) {
        const QPointF at = centre + polar(90.0 * static_cast<int>(point), radius * 0.79);
        painter.drawText(QRectF(at - QPointF(8, 8), QSizeF(16, 16)), Qt::AlignCenter,
                         qs(capitalised(nameOf(point).substr(0, 1))));
    }
    if (!wind) return;

    const QRectF caption(box.left(), box.bottom() - 19, box.width(), 19);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink.halo);
    painter.drawRoundedRect(caption, 9, 9);
    painter.setPen(ink.text);
    painter.setFont(serif(15));
    painter.drawText(caption, Qt::AlignCenter, qs(capitalised(nameOf(*wind)) + " wind"));
    painter.translate(centre);
    painter.rotate(90.0 * static_cast<int>(*wind));
    painter.scale(radius / 48, radius / 48);
    painter.setPen(QPen(ink.halo, 1.2));
    painter.setBrush(QColor(0x1f64a8));
    painter.drawPolygon(QPolygonF{{-7, -30},
                                  {0, -25},
                                  {7, -30},
                                  {3, -16},
                                  {3, 12},
                                  {11, 10},
                                  {0, 31},
                                  {-11, 10},
                                  {-3, 12},
                                  {-3, -16}});
}

void paintStormMark(QPainter& painter, QPointF centre, double radius, double turns) {
    const auto restore = saved(painter);
    painter.setPen(QPen(Qt::white, 1.2));
    painter.setBrush(QColor(0x33475b));
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(QPen(Qt::white, radius / 7, Qt::SolidLine, Qt::RoundCap));
    for (const int arm : {0, 120, 240}) {
        QPolygonF spiral;
        for (int step = 0; step <= 10; ++step)
            spiral << centre + polar(arm - 360 * turns + step * 17, radius * (0.1 + step * 0.062));
        painter.drawPolyline(spiral);
    }
}

void paintWreckMark(QPainter& painter, QPointF centre, double radius, const QColor& colour) {
    painter.save();
    painter.translate(centre);
    painter.scale(radius, radius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawConvexPolygon(QPolygonF{{-0.85, -0.3}, {0.75, 0.45}, {-0.55, 0.45}});
    painter.setPen(QPen(colour, 0.16, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(
        QList<QLineF>{{-0.1, 0.1, 0.35, -0.85}, {-0.1, -0.68, 0.6, -0.35}, {-1, 0.68, 1, 0.68}});
    painter.restore();
}

void paintBattleMark(QPainter& painter, QPointF centre, double radius) {
    const auto restore = saved(painter);
    painter.setPen(QPen(Qt::white, 1.2));
    painter.setBrush(QColor(0x8c1d18));
    painter.drawEllipse(centre, radius, radius);
    painter.translate(centre);
    painter.scale(radius / 10, radius / 10);
    painter.setPen(QPen(Qt::white, 1.5, Qt::SolidLine, Qt::RoundCap));
    for (const double side : {-1.0, 1.0}) {
        painter.drawLine(QPointF(-5 * side, 5), QPointF(5 * side, -5));
        painter.drawLine(QPointF(-5 * side, 1.2), QPointF(-1.2 * side, 5));
    }
}

void paintGalley(QPainter& painter, const QRectF& box) {
    const auto restore = saved(painter);
    toUnitBox(painter, box, {24, 16});
    QPainterPath hull({2.5, 2});
    hull.cubicTo({-1, 5}, {1, 12.5}, {7, 12.5}); // the curling stern
    hull.lineTo(24, 12.5);                       // the ram
    hull.lineTo(20.5, 10.8);
    hull.lineTo(21.5, 6);
    hull.lineTo(18.5, 9.3);
    hull.lineTo(6.5, 9.3);
    hull.cubicTo({3, 9.3}, {1.8, 5}, {4, 2.8});
    painter.setPen(Qt::NoPen);
    painter.drawPath(hull);
    painter.drawPolygon(QPolygonF{{8, 1}, {16, 1}, {16.8, 4.2}, {16, 7.5}, {8, 7.5}, {8.8, 4.2}});
    painter.setPen(QPen(painter.brush(), 0.9));
    painter.drawLine(QPointF(12, 0), QPointF(12, 10));
    for (const double x : {8.0, 11.0, 14.0, 17.0})
        painter.drawLine(QPointF(x, 12), QPointF(x - 1.8, 15.5));
}

void paintStandard(QPainter& painter, const QRectF& box) {
    const auto restore = saved(painter);
    toUnitBox(painter, box, {12, 16});
    painter.setPen(Qt::NoPen);
    painter.drawRect(QRectF(1.5, 0.5, 1.5, 15));
    painter.drawPolygon(QPolygonF{{3, 1.5}, {12, 1.5}, {9, 5.2}, {12, 9}, {3, 9}});
}

void paintBerth(QPainter& painter, QPointF centre, bool beached) {
    const auto restore = saved(painter);
    const QColor soot(0x2a2824);
    painter.translate(centre);
    painter.setPen(QPen(soot, 0.6));
    painter.setBrush(beached ? QColor(0xf0d48a) : QColor(Qt::white));
    painter.drawEllipse(QPointF(), 5.8, 5.8);
    painter.setPen(QPen(soot, 1.1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (beached) { // a tent
        painter.drawPolygon(QPolygonF{{-3.3, 2.4}, {0, -3.2}, {3.3, 2.4}});
        return painter.drawLine(QPointF(0, 0), QPointF(0, 2.4));
    }
    painter.drawLine(QPointF(0, -3.6), QPointF(0, 3.4)); // an anchor
    painter.drawLine(QPointF(-1.6, -1.8), QPointF(1.6, -1.8));
    painter.drawArc(QRectF(-3.2, -2, 6.4, 5.5), 190 * 16, 160 * 16);
}

void paintStar(QPainter& painter, QPointF centre, double radius) {
    painter.drawPolygon(regular(centre, radius, 10, 0, 0.45));
}

} // namespace periplus::ui
