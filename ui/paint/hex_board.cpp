#include "ui/paint/hex_board.h"

#include "ui/paint/glyphs.h"
#include "ui/paint/terrain.h"

#include <QPainterPath>
#include <QtMath>

namespace periplus::ui {
namespace {

constexpr double across = 1.5;
constexpr double down = std::numbers::sqrt3;

} // namespace

QPointF centreOf(Hex hex) {
    return {across * hex.column, down * (hex.row + (hex.column % 2 == 0 ? 0 : 0.5))};
}

QPointF stepToward(int facing) {
    return QLineF::fromPolar(down, 90 - 60 * facing).p2();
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
    : columns_(board.width()), rows_(board.height()), frame_(frameOf(board)), ink_(&ink),
      element_(board.element()) {
    if (element_ == Element::Sea &&
        std::ssize(board.passable()) == std::ptrdiff_t{columns_} * rows_)
        return;
    const double scale = std::min(finest, 1800 / std::max(frame_.width(), frame_.height()));
    land_ = picture(frame_.size() * scale, 1, [&](QPainter& painter) {
        painter.scale(scale, scale);
        painter.translate(-frame_.topLeft());
        paintTerrain(painter, board, ink);
    });
}

QImage BoardPicture::render(const QTransform& view, QSize size, double pixelRatio) const {
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(ink_->margin);
    QPainter painter(&image);
    const QRectF frame = view.mapRect(frame_);
    painter.fillRect(frame, groundOf(element_, *ink_));
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);

    // The grid goes over all that can be entered.
    if (element_ == Element::Land) painter.drawImage(frame, land_);
    const QRectF visible = view.inverted().mapRect(QRectF({}, size));
    const Hex first = hexAt(visible.topLeft());
    const Hex last = hexAt(visible.bottomRight());
    constexpr double finestGrid = 6; // pixels to a hex's radius
    QColor onLand = ink_->text;
    onLand.setAlpha(34);
    painter.setPen(QPen(element_ == Element::Sea ? mix(ink_->sea, ink_->grid, 0.55) : onLand, 1));
    for (int column = std::max(0, first.column - 1);
         view.m11() >= finestGrid && column < std::min(columns_, last.column + 2); ++column)
        for (int row = std::max(0, first.row - 1); row < std::min(rows_, last.row + 2); ++row)
            painter.drawPolyline(view.map(outlineOf({column, row})).data(), 4);
    if (element_ == Element::Sea) painter.drawImage(frame, land_);
    painter.setPen(QPen(ink_->coast, 1));
    painter.drawRect(frame);
    return image;
}

} // namespace periplus::ui
