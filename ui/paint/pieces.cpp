#include "ui/paint/pieces.h"

#include "ui/paint/galleys.h"
#include "ui/paint/glyphs.h"
#include "ui/paint/hex_board.h"
#include "ui/paint/troops.h"

#include <QObject>

namespace periplus::ui {
namespace {

constexpr double reach = 1.05;       ///< of a picture from its centre, in hex radii
constexpr double smallestMarked = 9; ///< pixels to a hex's radius

void enter(QPainter& painter, const QTransform& view, const Pose& pose) {
    painter.translate(view.map(pose.centre));
    painter.rotate(pose.degrees);
    painter.scale(view.m11(), view.m11());
}

void paintTag(QPainter& painter, QPointF centre, const QString& text, const QColor& ground) {
    QRectF box({}, painter.fontMetrics().size(0, text).toSizeF() + QSizeF(4, -3));
    box.moveCenter(centre);
    painter.fillRect(box, ground);
    painter.setPen(legibleOn(ground));
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
}

void paintShipsCondition(QPainter& painter, QPointF at, double radius,
                         const battle::Condition& condition) {
    if (condition.left < condition.whole && !condition.failing) {
        const double share = 1.0 * condition.left / condition.whole;
        const QRectF bar(at + QPointF(-0.6, 0.62) * radius,
                         QSizeF(1.2 * radius, std::max(3.0, 0.16 * radius)));
        painter.fillRect(bar.adjusted(-1, -1, 1, 1), QColor(0x2f2a24));
        painter.fillRect(QRectF(bar.topLeft(), QSizeF(share * bar.width(), bar.height())),
                         QColor(share > 0.5 ? 0x8fd17a : 0xffa23e));
    }
    if (condition.failing)
        paintTag(painter, at + QPointF(0, 0.65 * radius), QObject::tr("sinking"), QColor(0x1d3d5c));
    else if (condition.tired)
        paintTag(painter, at + QPointF(0, -0.65 * radius), QObject::tr("tired"), QColor(0xf5ecd4));
}

void paintTroopsCondition(QPainter& painter, QPointF at, double radius, int facing,
                          const battle::Condition& condition) {
    // Behind the unit, where it hides no weapon.
    const QPointF rear = at + QLineF::fromPolar(0.6 * radius, 270 - 60 * facing).p2();
    if (condition.failing)
        paintTag(painter, rear, QObject::tr("rout %1").arg(condition.left), Qt::white);
    else
        paintTag(painter, rear, QString::number(condition.left) + (condition.berserk ? "!" : ""),
                 condition.berserk ? QColor(0xe8590c) : QColor(0xf5ecd4));
}

} // namespace

Pose Pose::of(const battle::Board& board, battle::Cell cell, int facing) {
    return {centreOf(board.hexOf(cell)), 360.0 / battle::directions * facing};
}

Pose Pose::of(const battle::Field& field, int unit) {
    return of(field.board(), field[unit].cell, field[unit].facing);
}

Pose Pose::toward(const Pose& end, double progress) const {
    return {centre + (end.centre - centre) * progress,
            degrees + std::remainder(end.degrees - degrees, 360) * progress};
}

void paintPiece(QPainter& painter, const battle::Fight& fight, int unit) {
    const battle::Setting& setting = fight.field().setting();
    const battle::Setting::Entrant& entrant = setting.entrants[unit];
    const QColor colour = colourOf(setting.encounter, entrant.side);
    if (entrant.troops) return paintTroops(painter, entrant, colour, fight.conditionOf(unit));
    paintShip(painter, entrant, colour, fight.field()[unit].fate);
    if (fight.conditionOf(unit).burning) {
        painter.scale(0.6, 0.6);
        paintFire(painter);
    }
}

void Pieces::paint(QPainter& painter, const QTransform& view, const battle::Fight& fight, int unit,
                   const Pose& pose) {
    // Drawn larger than needed, so that it is still sharp when turned, and in few sizes.
    const double needed = 1.3 * view.m11() * painter.device()->devicePixelRatioF();
    const double pixels = std::ceil(std::exp2(std::ceil(2 * std::log2(needed)) / 2));
    if (std::exchange(pixels_, pixels) != pixels) pictures_.clear();
    const battle::Setting& setting = fight.field().setting();
    const battle::Setting::Entrant& entrant = setting.entrants[unit];
    const Encounter::Unit& own = entrant.unit;
    const battle::Condition condition = fight.conditionOf(unit);
    QImage& image = pictures_[{
        colourOf(setting.encounter, entrant.side).rgb(), own.class_, own.crew,
        own.extra.standard.value_or(own.flagship), entrant.side, fight.field()[unit].fate,
        entrant.troops ? condition : battle::Condition{.burning = condition.burning}}];
    if (image.isNull())
        image = picture(QSizeF(2, 2) * reach * pixels, 1, [&](QPainter& sheet) {
            sheet.scale(pixels, pixels);
            sheet.translate(reach, reach);
            paintPiece(sheet, fight, unit);
        });
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (condition.failing && !entrant.troops) painter.setOpacity(0.55 * painter.opacity());
    enter(painter, view, pose);
    painter.drawImage(QRectF(-reach, -reach, 2 * reach, 2 * reach), image);
    painter.restore();
}

void Pieces::paintAll(QPainter& painter, const QTransform& view, const battle::Fight& fight) {
    const battle::Field& field = fight.field();
    for (int unit = 0; unit < field.size(); ++unit)
        if (!field[unit].onBoard) paintRemains(painter, view, field, unit);
    for (int unit = 0; unit < field.size(); ++unit)
        if (field[unit].onBoard) paint(painter, view, fight, unit, Pose::of(field, unit));
    paintConditions(painter, view, fight);
}

void paintRemains(QPainter& painter, const QTransform& view, const battle::Field& field, int unit) {
    if (field[unit].fate == UnitFate::Fled) return;
    painter.save();
    enter(painter, view, Pose::of(field, unit));
    paintFlotsam(painter);
    painter.restore();
}

void paintConditions(QPainter& painter, const QTransform& view, const battle::Fight& fight) {
    const battle::Field& field = fight.field();
    const double radius = view.m11();
    if (radius < smallestMarked) return;
    painter.save();
    painter.setFont(sans(std::clamp(qRound(radius * 0.46), 8, 15), QFont::DemiBold));
    for (int unit = 0; unit < field.size(); ++unit) {
        const battle::Condition condition = fight.conditionOf(unit);
        if (!field[unit].isActive() || condition.whole == 0) continue;
        const QPointF at = view.map(Pose::of(field, unit).centre);
        if (condition.lashedTo >= 0) {
            const QLineF line(at, view.map(Pose::of(field, condition.lashedTo).centre));
            const QPointF aside = QLineF::fromPolar(0.18 * radius, line.angle() + 90).p2();
            painter.setPen(QPen(QColor(0x2f2a24), std::max(1.5, 0.08 * radius)));
            painter.drawLine(line.pointAt(0.15) + aside, line.pointAt(0.85) - aside);
            painter.drawLine(line.pointAt(0.15) - aside, line.pointAt(0.85) + aside);
        }
        if (field.setting().element == Element::Sea)
            paintShipsCondition(painter, at, radius, condition);
        else
            paintTroopsCondition(painter, at, radius, field[unit].facing, condition);
    }
    painter.restore();
}

} // namespace periplus::ui
