#include "ui/battle/board_marks.h"

#include "core/dice/seeded_dice.h"
#include "core/game/hex_play.h"
#include "ui/paint/hex_board.h"
#include "ui/paint/route.h"
#include "ui/paint/terrain.h"

namespace periplus::ui {
namespace {

const QColor alarm(0xc2271b);
constexpr unsigned anyFacing = (1U << battle::directions) - 1;

QPointF centreOf(const battle::Field& field, battle::Cell cell) {
    return ui::centreOf(field.board().hexOf(cell));
}

/// A chance where the attack has one, and otherwise the mean harm.
QString badgeFor(const battle::Prospect& odds) {
    if (const double chance = std::max(odds.wins(), odds.strikes);
        chance > 0 || odds.merit().second == 0)
        return QString("%1%").arg(qRound(100 * chance));
    if (odds.dead > 0) return QString("%1:%2").arg(odds.kills, 0, 'f', 0).arg(odds.dead, 0, 'f', 0);
    return QString::number(odds.damage > 0 ? odds.damage : odds.kills + odds.hits, 'f', 1);
}

} // namespace

void BoardMarks::plan(const battle::Fight& fight, const Hand& hand) {
    *this = {};
    const battle::Field& field = fight.field();
    ground_ = groundOf(field.setting().element, Ink::current());
    std::vector<battle::Option> options;
    for (int unit = 0; unit < field.size() && !field.verdict && !fight.isDeploying(); ++unit) {
        if (hand.isPlayersMove()) fight.listOptions(unit, options);
        if (std::ranges::any_of(options, [&](const battle::Option& option) {
                return option.order.isAttack() || fight.goesUnitByUnit();
            }))
            ready_.push_back(field.board().hexOf(field[unit].cell));
        const std::optional<battle::Order> intent = fight.intentOf(unit);
        if (!intent) continue;
        const battle::Cell end = intent->isAttack() ? field[intent->target].cell : intent->cell;
        if (end != field[unit].cell)
            arrows_.push_back({{centreOf(field, field[unit].cell), centreOf(field, end)},
                               colourOf(field.setting().encounter, field[unit].side),
                               intent->isAttack()});
    }
    planHand(fight, hand);
    planAim(fight, hand);
    // The arcs are the pointed unit's, or else those that the unit in hand would have after its
    // move.
    if (hand.pointed() >= 0 && !hand.aim())
        planArcs(fight, hand.pointed(), Pose::of(field, hand.pointed()));
    else if (hand.units().size() == 1)
        planArcs(fight, hand.units()[0],
                 ghosts_.empty() ? Pose::of(field, hand.units()[0]) : ghosts_[0].second);
}

// Hexes at one range make a hexagon, so an arc is part of the ring between two.
void BoardMarks::planArcs(const battle::Fight& fight, int unit, const Pose& pose) {
    if (!fight.field()[unit].isActive()) return;
    const QTransform place =
        QTransform::fromTranslate(pose.centre.x(), pose.centre.y()).rotate(pose.degrees);
    for (const battle::Arc& arc : fight.arcsOf(unit)) {
        const bool isLine = arc.firstSide == arc.lastSide;
        if (!arc.label.empty()) {
            arcLabels_.push_back(
                {place.map(QLineF::fromPolar(1.6, 90 - 30 * (arc.firstSide + arc.lastSide)).p2()),
                 qs(arc.label)});
            continue;
        }
        // A line is a hex wide, and a broadside keeps clear of it.
        const QPointF aside = QLineF::fromPolar(0.6, -60 * arc.firstSide).p2();
        const QPointF clear = arc.lastSide - arc.firstSide == 3 ? 1.25 * aside : QPointF();
        QPolygonF outline;
        for (int side = arc.firstSide; side <= arc.lastSide; ++side) {
            const QPointF outer = stepToward(side) * (arc.farthest + 0.5);
            const QPointF inner = stepToward(side) * std::max(0.5, arc.nearest - 0.5);
            const bool isEdge = side == arc.firstSide || side == arc.lastSide;
            if (isLine)
                outline << inner - aside << outer - aside << outer + aside << inner + aside;
            else
                outline = QPolygonF{inner + clear * int{isEdge}} << outline
                                                                 << outer + clear * int{isEdge};
        }
        arcs_.push_back(place.map(outline));
    }
}

void BoardMarks::planHand(const battle::Fight& fight, const Hand& hand) {
    const battle::Field& field = fight.field();
    showsFacings_ = !fight.isDeploying();
    for (const int unit : hand.units()) held_.push_back(field.board().hexOf(field[unit].cell));
    std::map<Hex, Stop> stops;
    std::map<int, bool> targets;
    for (const auto& [order, cost, strains] : hand.options()) {
        if (order.isAttack()) {
            targets[order.target] = true;
            continue;
        }
        if (order.isDrill()) continue;
        const Hex hex = field.board().hexOf(order.cell);
        Stop& stop = stops.try_emplace(hex, Stop{hex, 0, cost, strains}).first->second;
        stop.facings |= 1U << order.facing;
        stop.cost = std::min(stop.cost, cost);
    }
    for (const auto& entry : stops) stops_.push_back(entry.second);
    for (const auto& entry : targets)
        if (const battle::Option* best = hand.bestAgainst(entry.first))
            odds_.push_back({centreOf(field, field[entry.first].cell),
                             badgeFor(fight.prospectOf(best->order))});
}

// A group's ghosts are where the rules would really put its units, found by trying the order on a
// copy.
void BoardMarks::planAim(const battle::Fight& fight, const Hand& hand) {
    const std::optional<battle::Option>& aim = hand.aim();
    if (!aim) return;
    const battle::Field& field = fight.field();
    const battle::Order& order = aim->order;
    if (order.isAttack()) {
        ghosts_.emplace_back(order.unit, Pose::of(field.board(), order.cell, order.facing));
        arrows_.push_back({{centreOf(field, order.cell), centreOf(field, field[order.target].cell)},
                           alarm,
                           true});
        return;
    }
    if (hand.units().size() == 1) {
        ghosts_.emplace_back(order.unit, Pose::of(field.board(), order.cell, order.facing));
        return;
    }
    const std::unique_ptr<battle::Fight> trial = fight.clone();
    SeededDice unused(0);
    carryOut(*trial, hand.actionFor(*aim), {unused});
    for (const int unit : hand.units())
        ghosts_.emplace_back(
            unit, Pose::of(field.board(), trial->field()[unit].cell, trial->field()[unit].facing));
}

void BoardMarks::paintUnderShips(QPainter& painter, const QTransform& view) const {
    const Ink& ink = Ink::current();
    QColor lit = ink.reach;
    lit.setAlpha(150);
    QColor strained = mix(ink.reach, ink.selection, 0.55);
    strained.setAlpha(150);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(QColor(194, 39, 27, 150), 1, Qt::DashLine));
    painter.setBrush(QColor(255, 255, 255, 26));
    for (const QPolygonF& arc : arcs_) painter.drawPolygon(view.map(arc));
    painter.setPen(Qt::NoPen);
    painter.setFont(sans(std::max(8, qRound(view.m11() * 0.7))));
    for (const auto& [hex, facings, cost, strains] : stops_) {
        painter.setRenderHint(QPainter::Antialiasing, showsFacings_);
        painter.setBrush(strains ? strained : lit);
        painter.drawConvexPolygon(view.map(outlineOf(hex, showsFacings_ ? 0.94 : 1)));
        painter.setBrush(ink.seaText);
        for (int facing = 0; facing < battle::directions && showsFacings_ && facings != anyFacing;
             ++facing)
            if ((facings >> facing & 1U) != 0)
                painter.drawConvexPolygon(
                    (QTransform().rotate(60.0 * facing) *
                     QTransform::fromTranslate(ui::centreOf(hex).x(), ui::centreOf(hex).y()) * view)
                        .map(QPolygonF{{0, -0.85}, {0.13, -0.38}, {-0.13, -0.38}}));
        if (cost == 0) continue;
        painter.setPen(ink.text);
        painter.drawText(view.map(outlineOf(hex)).boundingRect(), Qt::AlignCenter,
                         QString::number(cost));
        painter.setPen(Qt::NoPen);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(mix(ground_, ink.selection, 0.3));
    for (const Hex hex : ready_) painter.drawConvexPolygon(view.map(outlineOf(hex, 0.94)));
    painter.setBrush(mix(ground_, ink.selection, 0.85));
    for (const Hex hex : held_) painter.drawConvexPolygon(view.map(outlineOf(hex)));
    painter.setOpacity(0.5);
    for (const auto& [line, colour, attacks] : arrows_)
        if (!attacks) paintCourse(painter, view.map(QPolygonF{line.p1(), line.p2()}), colour, 1);
    painter.setOpacity(1);
}

void BoardMarks::paintOverShips(QPainter& painter, const QTransform& view,
                                const battle::Fight& fight, Pieces& pieces) const {
    painter.setOpacity(0.55);
    for (const auto& [unit, pose] : ghosts_) pieces.paint(painter, view, fight, unit, pose);
    painter.setOpacity(1);
    for (const auto& [line, colour, attacks] : arrows_)
        if (attacks)
            paintCourse(painter, view.map(QPolygonF{line.pointAt(0.2), line.pointAt(0.9)}), alarm,
                        1.6);
    painter.setFont(sans(10, QFont::Bold));
    painter.setPen(Ink::current().text);
    for (const auto& [at, text] : arcLabels_)
        painter.drawText(QRectF(view.map(at), QSizeF()), Qt::AlignCenter | Qt::TextDontClip, text);
    for (const auto& [at, text] : odds_) {
        painter.setPen(QPen(alarm, 1.6));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(view.map(at), view.m11() * 0.95, view.m11() * 0.95);
        const QRectF badge(view.map(at + QPointF(0, -0.9)) - QPointF(16, 10), QSizeF(32, 14));
        painter.setBrush(alarm);
        painter.drawRoundedRect(badge, 5, 5);
        painter.setPen(Qt::white);
        painter.drawText(badge, Qt::AlignCenter, text);
    }
}

} // namespace periplus::ui
