#include "ui/paint/hex_board.h"

#include "ui/paint/glyphs.h"

#include <QPainterPath>
#include <QtMath>

namespace periplus::ui {
namespace {

constexpr double across = 1.5;
constexpr double down = std::numbers::sqrt3;

/// From 0 to 1, and always the same for one hex.
double grain(Hex hex, int salt) {
    const double wave =
        std::sin(hex.column * 12.9898 + hex.row * 78.233 + salt * 37.719) * 43758.5453;
    return wave - std::floor(wave);
}

void paintLand(QPainter& painter, const battle::Board& board, const Ink& ink) {
    std::vector<Hex> land;
    for (int column = -1; column <= board.width(); ++column)
        for (int row = -1; row <= board.height(); ++row)
            if (!board.isWater(board.cellOf({std::clamp(column, 0, board.width() - 1),
                                             std::clamp(row, 0, board.height() - 1)})))
                land.push_back({column, row});
    // Thick strokes between neighbouring hexes of the shore give it long curves, not scallops.
    const auto isLand = [&](Hex hex) { return std::ranges::binary_search(land, hex); };
    const auto middle = [](Hex hex) {
        return centreOf(hex) + QPointF(grain(hex, 4) - 0.5, grain(hex, 5) - 0.5) * 0.2;
    };
    QList<QLineF> strokes;
    QList<QPointF> shore;
    std::vector<Hex> inland;
    for (const Hex hex : land) {
        std::vector<Hex> round;
        for (int way = 0; way < battle::directions; ++way)
            round.push_back(hexAt(centreOf(hex) + QLineF::fromPolar(down, 90 - 60 * way).p2()));
        if (std::ranges::all_of(round, isLand)) {
            inland.push_back(hex);
            continue;
        }
        shore << middle(hex);
        for (const Hex other : round)
            if (isLand(other)) strokes << QLineF(middle(hex), middle(other));
    }
    const QColor scrub = mix(ink.land, QColor(0x8a9a55), 0.3);
    for (const auto& [colour, radius] : {std::pair(mix(ink.sea, ink.shallows, 0.3), 1.9),
                                         {mix(ink.sea, ink.shallows, 0.7), 1.35},
                                         {ink.coast, 0.99},
                                         {ink.land, 0.95}}) {
        // One small shape at a time: Qt is slow to fill a path that overlaps itself.
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        for (const QPointF point : shore) painter.drawEllipse(point, radius, radius);
        for (const QLineF& line : strokes) {
            const QPointF out = QLineF::fromPolar(radius, line.angle() + 90).p2();
            painter.drawConvexPolygon(
                QPolygonF{line.p1() + out, line.p2() + out, line.p2() - out, line.p1() - out});
        }
    }
    for (const Hex hex : inland) painter.drawConvexPolygon(outlineOf(hex, 1.1));
    painter.setPen(
        QPen(mix(scrub, ink.coast, 0.35), 0.06, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(scrub);
    for (const Hex hex : land) {
        if (grain(hex, 1) > 0.3) continue;
        const QPointF foot =
            centreOf(hex) + QPointF(grain(hex, 2) - 0.5, grain(hex, 3) - 0.2) * 0.5;
        painter.drawConvexPolygon(
            QPolygonF{foot + QPointF(-0.5, 0), foot + QPointF(-0.1, -0.5), foot + QPointF(0.5, 0)});
    }
}

} // namespace

QPointF centreOf(Hex hex) {
    return {across * hex.column, down * (hex.row + (hex.column % 2 == 0 ? 0 : 0.5))};
}

QPolygonF outlineOf(Hex hex, double radius) {
    QPolygonF outline;
    for (int corner = 0; corner < battle::directions; ++corner)
        outline << centreOf(hex) + QPointF(std::cos(corner * std::numbers::pi / 3),
                                           std::sin(corner * std::numbers::pi / 3)) *
                                       radius;
    return outline;
}

Hex hexAt(QPointF point) {
    const auto nearestIn = [&](int column) {
        return Hex{column, qRound((point.y() - centreOf({column, 0}).y()) / down)};
    };
    const int left = qFloor(point.x() / across);
    return std::ranges::min({nearestIn(left), nearestIn(left + 1)}, {},
                            [&](Hex hex) { return QLineF(centreOf(hex), point).length(); });
}

QRectF frameOf(const battle::Board& board) {
    return {-1, -down / 2, across * board.width() + 0.5, down * (board.height() + 0.5)};
}

QColor colourOf(const Encounter& encounter, int side) {
    const QColor own = QColor::fromString(qs(encounter.sides.at(side).colour));
    return own.isValid() ? own : QColor(side == 0 ? 0xb23a2e : 0x1f64a8);
}

BoardPicture::BoardPicture(const battle::Board& board, const Ink& ink, double finest)
    : columns_(board.width()), rows_(board.height()), frame_(frameOf(board)), ink_(&ink) {
    if (std::ssize(board.waters()) == std::ptrdiff_t{columns_} * rows_) return;
    const double scale = std::min(finest, 1800 / std::max(frame_.width(), frame_.height()));
    land_ = picture(frame_.size() * scale, 1, [&](QPainter& painter) {
        painter.scale(scale, scale);
        painter.translate(-frame_.topLeft());
        paintLand(painter, board, ink);
    });
}

QImage BoardPicture::render(const QTransform& view, QSize size, double pixelRatio) const {
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(ink_->margin);
    QPainter painter(&image);
    const QRectF frame = view.mapRect(frame_);
    painter.fillRect(frame, ink_->sea);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);

    const QRectF visible = view.inverted().mapRect(QRectF({}, size));
    const Hex first = hexAt(visible.topLeft());
    const Hex last = hexAt(visible.bottomRight());
    constexpr double finestGrid = 6; // pixels to a hex's radius
    painter.setPen(QPen(mix(ink_->sea, ink_->grid, 0.55), 1));
    for (int column = std::max(0, first.column - 1);
         view.m11() >= finestGrid && column < std::min(columns_, last.column + 2); ++column)
        for (int row = std::max(0, first.row - 1); row < std::min(rows_, last.row + 2); ++row)
            painter.drawPolyline(view.map(outlineOf({column, row})).data(), 4);
    painter.drawImage(frame, land_);
    painter.setPen(QPen(ink_->coast, 1));
    painter.drawRect(frame);
    return image;
}

} // namespace periplus::ui
