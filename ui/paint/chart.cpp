#include "ui/paint/chart.h"

#include <QPaintEngine>
#include <QPainter>

namespace periplus::ui {
namespace {

QPolygonF thinned(const QPolygonF& line, const QTransform& view) {
    constexpr double finest = 1.2; // pixels
    QPolygonF kept;
    for (const QPointF& point : line) {
        const QPointF mapped = view.map(point);
        if (kept.isEmpty() || &point == &line.last() ||
            (mapped - kept.last()).manhattanLength() > finest)
            kept << mapped;
    }
    return kept;
}

const QPolygonF& signOf(Country terrain) {
    static const std::array<QPolygonF, 3> signs{
        QPolygonF{{0, 3}, {0, 1}, {-2.5, 1}, {0, -5}, {2.5, 1}, {0, 1}},
        QPolygonF{{-4, 0}, {-2, -1.5}, {0, -1.5}, {3, 0.5}},
        QPolygonF{{-5, 2}, {-1, -4}, {1.5, 0}, {3, -1.5}, {5.5, 2}}};
    return signs.at(static_cast<int>(terrain) - 1);
}

class ChartPainter {
public:
    /// It paints at least `part` of the image, which is in pixels.
    ChartPainter(QPainter& painter, const QRectF& part, const ChartShapes& shapes, const Ink& ink,
                 const QTransform& view)
        : painter_(painter), shapes_(shapes), ink_(ink), view_(view), size_(part.size()),
          frame_(view.mapRect(shapes.frame)),
          visible_(view.inverted().mapRect(part.adjusted(-20, -20, 20, 20))) {
        painter_.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter_.setClipRect(frame_ & part);
    }

    void paintGround() {
        if (!shapes_.picture.isNull()) return painter_.drawImage(frame_, shapes_.picture);
        painter_.fillRect(frame_, ink_.sea);
        paintSea();
        if (!isPlain_) paintShallows();
        for (const QPainterPath& mass : land()) painter_.fillPath(mass, ink_.land);
    }

    void paintRealms(const Tints& tints) {
        if (!shapes_.picture.isNull()) return paintMarkers(tints);
        paintKingdoms(tints);
        paintTerrain();
        paintBorders(tints);
    }

    void paintOutlines() {
        for (const QPainterPath& mass : land()) painter_.strokePath(mass, QPen(ink_.coast, 0.9));
        paintRivers();
        painter_.setClipping(false);
        painter_.setBrush(Qt::NoBrush);
        painter_.setPen(QPen(ink_.coast, 1));
        painter_.drawRect(frame_);
        painter_.drawRect(frame_.adjusted(-4, -4, 4, 4));
    }

private:
    const std::vector<QPainterPath>& land() {
        if (!land_.empty()) return land_;
        for (const ChartShapes::Area& mass : shapes_.land)
            if (mass.bounds.intersects(visible_)) land_.push_back(pathOf(mass, view_));
        return land_;
    }

    void paintSea() {
        for (const ChartShapes::Area& area : shapes_.tribans)
            if (area.openSea && area.bounds.intersects(visible_))
                painter_.fillPath(pathOf(area, view_), ink_.openSea);
        painter_.setPen(QPen(ink_.grid, 1));
        for (const auto& [inside, outside, line] : shapes_.seaBorders)
            if (inside < outside && shapes_[inside].bounds.intersects(visible_))
                painter_.drawPolyline(view_.map(line));
    }

    /// The land, drawn small and enlarged, is a blur along every coast.
    void paintShallows() {
        constexpr double shrink = 4;
        QImage small((size_ / shrink).toSize() + QSize(1, 1), QImage::Format_ARGB32_Premultiplied);
        small.fill(Qt::transparent);
        QPainter painter(&small);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(1 / shrink, 1 / shrink);
        painter.setBrush(ink_.shallows);
        painter.setPen(QPen(ink_.shallows, shrink));
        for (const QPainterPath& mass : land()) painter.drawPath(mass);
        painter.end();
        const auto scaled = [](const QImage& image, QSize size) {
            return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        const QImage blurred = scaled(scaled(small, small.size() / 3 + QSize(1, 1)), small.size());
        painter.begin(&small);
        painter.drawImage(0, 0, blurred);
        painter.end();
        painter_.setOpacity(0.85);
        painter_.drawImage(QRectF({}, QSizeF(small.size()) * shrink), small);
        painter_.setOpacity(1);
    }

    /// A wash over each Triban, and a stronger band inside the kingdom's edge.
    void paintKingdoms(const Tints& tints) {
        auto border = shapes_.borders.begin();
        for (TribanId id{1}; id.value <= std::ssize(shapes_.tribans); ++id.value) {
            const auto first = border;
            while (border != shapes_.borders.end() && border->inside == id) ++border;
            const QColor& tint = tints[id.value];
            if (!tint.isValid() || !shapes_[id].bounds.intersects(visible_)) continue;
            const QPainterPath area = pathOf(shapes_[id], view_);
            const QColor wash = mix(ink_.land, tint, 0.2);
            painter_.fillPath(area, wash);
            painter_.strokePath(area, QPen(wash, 1));
            if (isPlain_) continue;
            painter_.save();
            painter_.setClipPath(area, Qt::IntersectClip);
            painter_.setPen(
                QPen(mix(ink_.land, tint, 0.45), 6, Qt::SolidLine, Qt::RoundCap, Qt::BevelJoin));
            for (auto edge = first; edge != border; ++edge)
                if (tints[edge->outside.value] != tint)
                    painter_.drawPolyline(thinned(edge->line, view_));
            painter_.restore();
        }
    }

    /// On the player's picture the borders are his own, so a kingdom's colour lies round each city.
    void paintMarkers(const Tints& tints) {
        constexpr double radius = 20;
        for (TribanId id{1}; id.value <= std::ssize(shapes_.tribans); ++id.value) {
            QColor tint = tints[id.value];
            if (!tint.isValid()) continue;
            painter_.setPen(QPen(tint, 1.5));
            tint.setAlphaF(0.3F);
            painter_.setBrush(tint);
            painter_.drawEllipse(view_.map(shapes_[id].centre), radius, radius);
        }
    }

    /// Peaks, trees or dunes, scattered near each city that has them.
    void paintTerrain() {
        painter_.setPen(
            QPen(mix(ink_.land, ink_.coast, 0.5), 1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (const ChartShapes::Area& area : shapes_.tribans) {
            if (area.terrain == Country::Open || !area.bounds.intersects(visible_)) continue;
            const QPainterPath land = pathOf(area, view_);
            const QPolygonF& sign = signOf(area.terrain);
            constexpr int marks = 26;
            for (int mark = 1; mark <= marks; ++mark) {
                const QPointF at = view_.map(area.centre) +
                                   QLineF::fromPolar(12 * std::sqrt(mark + 1), mark * 137.5).p2();
                if (land.contains(at + QPointF(-6, 2)) && land.contains(at + QPointF(6, -6)))
                    painter_.drawPolyline(sign.translated(at));
            }
        }
    }

    void paintBorders(const Tints& tints) {
        for (const auto& [inside, outside, line] : shapes_.borders) {
            if (outside < inside || !shapes_[inside].bounds.intersects(visible_)) continue;
            const bool within = tints[inside.value] == tints[outside.value];
            painter_.setPen(QPen(mix(ink_.land, ink_.coast, within ? 0.5 : 0.8), 0.9,
                                 within ? Qt::DashLine : Qt::SolidLine));
            painter_.drawPolyline(thinned(line, view_));
        }
    }

    void paintRivers() {
        painter_.setPen(QPen(ink_.river, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (const QPolygonF& river : shapes_.rivers) painter_.drawPolyline(view_.map(river));
        for (const ChartShapes::Area& area : shapes_.tribans)
            if (area.ground == Ground::Estuary)
                painter_.strokePath(pathOf(area, view_), QPen(ink_.river, 0.9, Qt::DashLine));
    }

    QPainter& painter_;
    /// Qt's SVG can neither blur nor clip.
    bool isPlain_ = painter_.paintEngine()->type() == QPaintEngine::SVG;
    const ChartShapes& shapes_;
    const Ink& ink_;
    const QTransform& view_;
    QSizeF size_;
    QRectF frame_;
    QRectF visible_;
    std::vector<QPainterPath> land_;
};

} // namespace

Tints tintsOf(const Map& map, const Campaign& state) {
    Tints tints(map.size() + 1);
    for (const Holding& holding : state.holdings)
        if (holding.kingdom) tints[holding.id.value] = colourOf(state.kingdoms[holding.kingdom]);
    return tints;
}

void paintChart(QPainter& painter, const ChartShapes& shapes, const Tints& tints, const Ink& ink,
                const QTransform& view, QSize size) {
    ChartPainter chart(painter, QRectF({}, size), shapes, ink, view);
    chart.paintGround();
    chart.paintRealms(tints);
    chart.paintOutlines();
}

QImage renderChart(const ChartShapes& shapes, const Tints& tints, const Ink& ink,
                   const QTransform& view, QSize size, double pixelRatio) {
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    if (image.isNull()) return image;
    image.setDevicePixelRatio(pixelRatio);
    image.fill(ink.margin);
    QPainter painter(&image);
    paintChart(painter, shapes, tints, ink, view, size);
    return image;
}

ChartSheet::ChartSheet(const ChartShapes& shapes, const Ink& ink, const QTransform& view,
                       QSize size, double pixelRatio)
    : shapes_(shapes), ink_(ink), view_(view), ground_(size * pixelRatio, QImage::Format_RGB32),
      outlines_(size * pixelRatio, QImage::Format_ARGB32_Premultiplied) {
    const auto paint = [&](QImage& image, const QColor& blank, void (ChartPainter::*layer)()) {
        image.setDevicePixelRatio(pixelRatio);
        image.fill(blank);
        QPainter painter(&image);
        (ChartPainter(painter, QRectF({}, size), shapes, ink, view).*layer)();
    };
    paint(ground_, ink.margin, &ChartPainter::paintGround);
    paint(outlines_, Qt::transparent, &ChartPainter::paintOutlines);
    image_ = ground_;
}

const QImage& ChartSheet::with(const Tints& tints) {
    constexpr int band = 6; // pixels, by which a change reaches into the neighbours
    if (tints_.empty()) repaint(QRectF({}, image_.deviceIndependentSize()).toAlignedRect(), tints);
    for (TribanId id{1}; id.value < std::ssize(tints_); ++id.value)
        if (tints_[id.value] != tints[id.value])
            repaint(view_.mapRect(shapes_[id].bounds)
                        .toAlignedRect()
                        .adjusted(-band, -band, band, band),
                    tints);
    tints_ = tints;
    return image_;
}

void ChartSheet::repaint(const QRect& part, const Tints& tints) {
    QPainter painter(&image_);
    painter.setClipRect(part);
    painter.drawImage(0, 0, ground_);
    painter.save();
    ChartPainter(painter, part, shapes_, ink_, view_).paintRealms(tints);
    painter.restore();
    painter.drawImage(0, 0, outlines_);
}

QPainterPath pathOf(const ChartShapes::Area& area, const QTransform& view) {
    QPainterPath path;
    for (const QPolygonF& ring : area.rings) path.addPolygon(thinned(ring, view));
    return path;
}

} // namespace periplus::ui
