#include "ui/press/table_map.h"

#include "ui/paint/glyphs.h"
#include "ui/paint/hex_board.h"
#include "ui/paint/pieces.h"
#include "ui/paint/route.h"
#include "ui/paint/terrain.h"

#include <QObject>

#include <numbers>

namespace periplus::ui {
namespace {

constexpr double hexHeight = std::numbers::sqrt3;
constexpr double gutter = 16;
constexpr double roseWidth = 84;

/// In hex radii.
double inchOf(const Layout& layout) {
    return hexHeight / layout.tabletop.inchesToHex;
}

void label(QPainter& painter, QPointF at, const QString& text) {
    painter.drawText(QRectF(at, QSizeF()), Qt::AlignCenter | Qt::TextDontClip, text);
}

void paintInches(QPainter& painter, const QTransform& view, const QRectF& frame, double inch) {
    constexpr int step = 6;
    const QRectF box = view.mapRect(frame);
    for (const bool across : {true, false}) {
        for (int inches = 0; inches * inch <= (across ? frame.width() : frame.height());
             inches += step) {
            const QPointF start = box.topLeft() + (across ? QPointF(1, 0) : QPointF(0, 1)) *
                                                      inches * inch * view.m11();
            painter.setPen(QPen(QColor(0, 0, 0, 60), inches % 12 == 0 ? 0.7 : 0.3));
            painter.drawLine(start, across ? QPointF(start.x(), box.bottom())
                                           : QPointF(box.right(), start.y()));
            painter.setPen(Ink::paper().text);
            label(painter, start - (across ? QPointF(0, 7) : QPointF(11, 0)),
                  QString("%1″").arg(inches));
        }
    }
}

void paintHexes(QPainter& painter, const QTransform& view, const battle::Board& board) {
    const QRectF box = view.mapRect(frameOf(board));
    painter.setPen(QPen(QColor(0, 0, 0, 50), 0.4));
    for (const battle::Cell cell : board.passable())
        painter.drawPolyline(view.map(outlineOf(board.hexOf(cell))).data(), 4);
    painter.setPen(Ink::paper().text);
    const int every = view.m11() < 7 ? 5 : 2;
    for (int column = 0; column < board.width(); column += every)
        label(painter, {view.map(centreOf({column, 0})).x(), box.top() - 7},
              QString::number(column + 1));
    for (int row = 0; row < board.height(); row += every)
        label(painter, {box.left() - 9, view.map(centreOf({0, row})).y()},
              QString::number(row + 1));
}

/// The other side sets up beyond this.
void paintFront(QPainter& painter, const QTransform& view, const battle::Field& field, int side) {
    QPolygonF places;
    for (int unit = field.first(side); unit < field.last(side); ++unit)
        places << centreOf(field.board().hexOf(field.setting().entrants[unit].cell));
    const QRectF frame = frameOf(field.board());
    const bool isNorth = places.boundingRect().center().y() < frame.center().y();
    const double front =
        isNorth ? places.boundingRect().bottom() + 1 : places.boundingRect().top() - 1;
    const QColor colour = colourOf(field.setting().encounter, side);
    const QLineF line = view.map(QLineF(frame.left(), front, frame.right(), front));
    painter.setPen(QPen(colour, 1.2, Qt::DashLine));
    painter.drawLine(line);
    painter.setFont(serif(15, true));
    label(painter, line.center() + QPointF(0, isNorth ? 11 : -11),
          QObject::tr("%1 sets up behind this line")
              .arg(qs(field.setting().encounter.sides[side].name)));
}

} // namespace

std::string tableSizeText(const Layout& layout) {
    const battle::Board& board = layout.fight->field().board();
    if (layout.tabletop.inchesToHex == 0)
        return fmt::format("{} by {} hexes", board.width(), board.height());
    const QSizeF size = frameOf(board).size() / inchOf(layout);
    return fmt::format("{} by {} inches", qRound(size.width()), qRound(size.height()));
}

QString numberOf(const battle::Fight& fight, int unit) {
    const battle::Setting::Entrant& entrant = fight.field().setting().entrants[unit];
    return entrant.isListed ? QString::number(entrant.unit.id) : QString();
}

void paintTableMap(QPainter& painter, const QRectF& room, const Layout& layout, int side,
                   const battle::Plan* plan) {
    const battle::Field& field = layout.fight->field();
    const Ink& ink = Ink::paper();
    const QRectF frame = frameOf(field.board());
    const std::optional<Compass> wind = named<Compass>(field.setting().encounter.wind);
    const QRectF inner = room.adjusted(gutter + 6, gutter, wind ? -roseWidth - 6 : 0, 0);
    const double scale = std::min(inner.width() / frame.width(), inner.height() / frame.height());
    const QTransform view =
        QTransform::fromTranslate(-frame.left(), -frame.top()) *
        QTransform::fromScale(scale, scale) *
        QTransform::fromTranslate(inner.center().x() - frame.width() * scale / 2, inner.top());
    const QRectF box = view.mapRect(frame);

    painter.save();
    painter.fillRect(box, mix(groundOf(field.setting().element, ink), Qt::white, 0.45));
    painter.setClipRect(box);
    painter.setTransform(view, true);
    paintTerrain(painter, field.board(), ink);
    painter.restore();

    painter.save();
    painter.setFont(sans(8));
    if (layout.tabletop.inchesToHex > 0)
        paintInches(painter, view, frame, inchOf(layout));
    else
        paintHexes(painter, view, field.board());
    painter.setPen(QPen(ink.coast, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
    if (wind)
        paintWindRose(painter, {box.right() + 6, box.top(), roseWidth, roseWidth + 4}, wind, ink);
    for (int each = 0; each < 2 && !plan; ++each) paintFront(painter, view, field, each);
    for (const battle::Plan::Wing& wing : plan ? plan->wings : std::vector<battle::Plan::Wing>())
        if (battle::distance(wing.from, wing.to) > 1)
            paintCourse(painter, view.map(QPolygonF{centreOf(wing.from), centreOf(wing.to)}),
                        colourOf(field.setting().encounter, side), 2);
    for (int unit = field.first(side); unit < field.last(side); ++unit) {
        const Pose pose = Pose::of(field, unit);
        painter.save();
        painter.translate(view.map(pose.centre));
        painter.rotate(pose.degrees);
        painter.scale(scale, scale);
        paintPiece(painter, *layout.fight, unit);
        painter.restore();
    }
    painter.setFont(sans(std::clamp(qRound(scale * 0.95), 5, 11), QFont::DemiBold));
    painter.setPen(Qt::black);
    for (int unit = field.first(side); unit < field.last(side); ++unit)
        label(painter,
              view.map(Pose::of(field, unit).centre - stepToward(field[unit].facing) * 0.8),
              numberOf(*layout.fight, unit));
    painter.restore();
}

void paintCounter(QPainter& painter, const battle::Fight& fight, int unit, double size) {
    painter.save();
    painter.scale(size * 0.44, size * 0.44);
    paintPiece(painter, fight, unit);
    painter.restore();
    painter.setPen(Qt::black);
    painter.setFont(sans(std::clamp(qRound(size * 0.2), 8, 20), QFont::Bold));
    painter.drawText(QRectF(-0.46 * size, -0.48 * size, size, size), Qt::AlignLeft | Qt::AlignTop,
                     numberOf(fight, unit));
}

} // namespace periplus::ui
