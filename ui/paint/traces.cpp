#include "ui/paint/traces.h"

#include "ui/paint/glyphs.h"
#include "ui/paint/route.h"

namespace periplus::ui {
namespace {

constexpr double markRadius = 10;

void paintTally(QPainter& painter, QPointF top, int count, const QColor& colour, const Ink& ink) {
    const QString text = QString::number(count);
    const double width = 7.0 * static_cast<double>(text.size()) + 7;
    const QRectF box(top.x() - width / 2, top.y(), width, 13);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink.halo);
    painter.drawRoundedRect(box, 5, 5);
    painter.setPen(colour);
    painter.setFont(sans(10, QFont::Bold));
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
}

} // namespace

std::vector<Trace> tracesOf(std::span<const LogEntry> events, const Map& map,
                            const ChartShapes& shapes, const Campaign& state) {
    std::vector<Trace> traces;
    for (const LogEntry& entry : events) {
        const Event& event = entry.event;
        const auto isOnMap = [&](TribanId triban) { return map.has(triban); };
        if (!isOnMap(event.place) || !std::ranges::all_of(event.path, isOnMap)) continue;
        Trace trace{.fleet = event.fleet,
                    .army = event.fleet ? ArmyId{} : event.army,
                    .sentence = qs(entry.sentence)};
        if (!event.path.empty() && trace.army) {
            for (const TribanId land : event.path) trace.line << toQt(map[land].centre);
        } else if (!event.path.empty()) {
            trace.line = shapes.course(map, event.path);
            if (map[event.place].isLand()) trace.line << toQt(map[event.place].centre);
        } else if (isStorm(event.kind) || isBattle(event.kind)) {
            trace.kind = isStorm(event.kind) ? Trace::Kind::Storm : Trace::Kind::Battle;
            trace.line << toQt(map[event.place].centre);
            trace.lost =
                event.fleet ? event.ships + event.rivalShips : event.units + event.rivalUnits;
        } else {
            continue;
        }
        trace.colour = colourOf(state.kingdoms[event.kingdom]);
        traces.push_back(std::move(trace));
    }
    return traces;
}

void paintWrecks(QPainter& painter, const Map& map, const Wrecks& wrecks, double scale,
                 const Ink& ink) {
    for (const auto& [place, ships] : wrecks) {
        if (!map.has(place)) continue;
        const QPointF at = toQt(map[place].centre) * scale + QPointF(0, 22);
        const double radius = std::min(13.0, 6 + std::sqrt(ships));
        paintWreckMark(painter, at, radius, ink.seaText);
        paintTally(painter, at + QPointF(radius + 7, -4), ships, ink.seaText, ink);
    }
}

QRectF Tableau::Mark::box(double scale) const {
    return {at * scale + QPointF(aside - markRadius, -markRadius - 4),
            QSizeF(2 * markRadius, 2 * markRadius + 11)};
}

void Tableau::set(const World& world, const ChartShapes& shapes, const Campaign& state,
                  std::span<const LogEntry> events, const Ink& ink) {
    ink_ = &ink;
    lettering_.update(world, state, ink);
    moves_.clear();
    marks_.clear();
    for (Trace& trace : tracesOf(events, world.map, shapes, state)) {
        if (trace.kind == Trace::Kind::Move) {
            if (trace.line.size() > 1) moves_.push_back(std::move(trace));
            continue;
        }
        const auto here = [&](bool alike) {
            return std::ranges::find_if(marks_, [&](const Mark& mark) {
                return mark.at == trace.line.first() && (mark.kind == trace.kind) == alike;
            });
        };
        if (here(true) == marks_.end()) marks_.push_back({trace.kind, trace.line.first()});
        here(true)->lost += trace.lost;
        if (here(false) == marks_.end()) continue;
        here(true)->aside = markRadius + 1;
        here(false)->aside = -markRadius - 1;
    }
}

void Tableau::paint(QPainter& painter, const QTransform& view, QSizeF size) {
    const double scale = view.m11();
    const QRectF visible(-view.map(QPointF()), size);
    std::vector<QRectF> reserved;
    reserved.reserve(marks_.size());
    for (const Mark& mark : marks_) reserved.push_back(mark.box(scale));
    lettering_.arrange(scale, view.inverted().mapRect(QRectF({}, size)).adjusted(2, 2, -2, -2),
                       Lettering::Detail::All, reserved);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-visible.topLeft());
    painter.setOpacity(0.8);
    for (const Trace& move : moves_)
        paintCourse(painter, QTransform::fromScale(scale, scale).map(move.line), move.colour, 1.6);
    painter.setOpacity(1);
    lettering_.paintTethers(painter);
    lettering_.paintNames(painter, visible, {});
    for (const Mark& mark : marks_) {
        const QPointF centre = mark.box(scale).topLeft() + QPointF(markRadius, markRadius);
        if (mark.kind == Trace::Kind::Storm)
            paintStormMark(painter, centre, markRadius);
        else
            paintBattleMark(painter, centre, markRadius);
        if (mark.lost > 0)
            paintTally(painter, centre + QPointF(0, markRadius - 1), mark.lost, ink_->text, *ink_);
    }
    for (const Lettering::Piece& piece : lettering_.pieces())
        if (piece.box.intersects(visible)) Lettering::paintPiece(painter, piece);
    painter.restore();
}

} // namespace periplus::ui
