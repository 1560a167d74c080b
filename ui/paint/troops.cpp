#include "ui/paint/troops.h"

#include "core/base/algorithm.h"
#include "ui/paint/glyphs.h"
#include "ui/paint/ink.h"

namespace periplus::ui {
namespace {

const QColor iron(0x2f2a24);
const QColor linen(0xf5ecd4);
const QColor gold(0xffd23e);

constexpr double front = -0.36;
constexpr double breadth = 1.42;
constexpr int mostRanks = 4;

QColor shadeOf(const QColor& own, Armour armour) {
    if (armour == Armour::Heavy) return mix(own, iron, 0.12);
    return mix(own, linen, armour == Armour::Medium ? 0.15 : 0.32);
}

/// Before one stand.
void paintWeapon(QPainter& painter, const TroopType& type, QPointF foot, double width) {
    painter.setPen(QPen(iron, 0.04, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    const std::optional<Weapon> weapon = type.weapon;
    if (weapon == Weapon::Bow) {
        painter.drawChord(QRectF(foot + QPointF(-0.42 * width, -0.22), QSizeF(0.84 * width, 0.3)),
                          0, 180 * 16);
    } else if (weapon == Weapon::Sling || weapon == Weapon::PoleSling) {
        painter.setBrush(iron);
        painter.drawEllipse(foot + QPointF(0, -0.14), 0.04, 0.04);
    } else if (weapon) {
        painter.drawLine(foot + QPointF(-0.05, -0.05), foot + QPointF(0.06, -0.3));
    } else if (type.ranks > 1) {
        for (const double across : {-0.25, 0.25})
            painter.drawLine(foot + QPointF(across * width, 0),
                             foot + QPointF(across * width, -0.13 * type.ranks));
    } else if (!type.isMounted()) {
        painter.drawLine(foot, foot + QPointF(0, -0.13));
    }
}

/// Horse have a pointed stand, and loose foot a round one.
void paintStand(QPainter& painter, const TroopType& type, int side, const QRectF& box) {
    if (type.isMounted())
        painter.drawConvexPolygon(QPolygonF{box.bottomLeft(),
                                            box.topLeft() + QPointF(0, 0.12),
                                            {box.center().x(), box.top() - 0.08},
                                            box.topRight() + QPointF(0, 0.12),
                                            box.bottomRight()});
    else if (type.drill == Drill::Formed)
        painter.drawRect(box);
    else
        painter.drawRoundedRect(box, 0.13, 0.13);
    const QColor mark = legibleOn(painter.brush().color());
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(mark);
    if (side == 0)
        painter.drawRect(QRectF(box.center() - QPointF(0.3 * box.width(), 0.025),
                                QSizeF(0.6 * box.width(), 0.05)));
    else
        painter.drawEllipse(box.center(), 0.055, 0.055);
    painter.restore();
}

void paintCatapult(QPainter& painter, const QColor& own) {
    painter.setBrush(own);
    painter.drawRect(QRectF(-0.28, -0.15, 0.56, 0.6));
    painter.setPen(QPen(iron, 0.09, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(0, 0.5), QPointF(0, -0.65));
    painter.drawPolyline(QPolygonF{{-0.5, -0.2}, {0, -0.42}, {0.5, -0.2}});
}

} // namespace

void paintTroops(QPainter& painter, const battle::Setting::Entrant& unit, const QColor& own,
                 const battle::Condition& condition) {
    const TroopType type = unit.troops.value_or(TroopType{});
    painter.setPen(QPen(iron, 0.035));
    if (type.service == Service::Catapult) return paintCatapult(painter, own);
    if (type.service == Service::General) {
        painter.setBrush(own);
        painter.drawEllipse(QPointF(), 0.5, 0.5);
        painter.setBrush(gold);
        return paintStar(painter, {}, 0.42);
    }

    const int stands = std::min(divideRoundingUp(condition.left, condition.perStand),
                                mostRanks * condition.frontage);
    const int ranks = divideRoundingUp(stands, condition.frontage);
    const double pitch = breadth / std::max(4, condition.frontage);
    const double depth = std::min(type.isMounted() ? 0.62 : 0.4, 0.95 / std::max(1, ranks));
    const double gap = type.drill == Drill::Formed && !condition.failing ? 0 : 0.05;
    const QColor shade = shadeOf(own, type.armour);
    for (int stand = 0; stand < stands; ++stand) {
        const int rank = stand / condition.frontage;
        const int inRank = std::min(condition.frontage, stands - rank * condition.frontage);
        const double left = pitch * (stand % condition.frontage - inRank / 2.0);
        const double straggle = condition.failing ? 0.16 * (stand % 3) - 0.1 : 0;
        QRectF box(left + gap / 2, front + rank * depth + straggle, pitch - gap, depth - gap);
        // A stand that has lost figures is drawn the shallower.
        box.setHeight(
            box.height() *
            (0.4 + 0.6 * std::min(1.0, 1.0 * condition.left / condition.perStand - stand)));
        if (rank == 0 && !condition.failing)
            paintWeapon(painter, type, {box.center().x(), box.top()}, pitch);
        painter.setPen(QPen(iron, 0.035));
        painter.setBrush(condition.failing ? mix(shade, linen, 0.55) : shade);
        paintStand(painter, type, unit.side, box);
    }
    if (!unit.unit.extra.standard.value_or(false)) return;
    painter.setBrush(gold);
    painter.drawConvexPolygon(QPolygonF{{0, -0.72}, {0.14, -0.52}, {0, -0.32}, {-0.14, -0.52}});
}

} // namespace periplus::ui
