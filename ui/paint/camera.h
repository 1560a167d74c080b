#pragma once

#include <QRectF>
#include <QTransform>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace periplus::ui {

/// Which part of the map fills a viewport.
struct Camera {
    QRectF frame; ///< the whole map or board
    QSizeF viewport;
    QPointF centre;
    double scale = 1;    ///< pixels to the map's unit
    double closest = 12; ///< the greatest scale

    /// Where the map's origin falls. It is a whole pixel, so that pictures stay sharp.
    QPoint origin() const {
        return (QPointF(viewport.width(), viewport.height()) / 2 - centre * scale).toPoint();
    }
    QTransform view() const { return {scale, 0, 0, scale, 1.0 * origin().x(), 1.0 * origin().y()}; }
    QPointF toMap(QPointF pixel) const { return (pixel - origin()) / scale; }

    double scaleToFit(const QRectF& area, double margin) const {
        return std::max(1e-3, std::min((viewport.width() - 2 * margin) / area.width(),
                                       (viewport.height() - 2 * margin) / area.height()));
    }

    /// As close as it can be with all of an area in sight, but no closer than fills the viewport.
    void fill(const QRectF& area, double margin) {
        const double filling =
            std::max(viewport.width() / frame.width(), viewport.height() / frame.height());
        scale = std::min(filling, scaleToFit(area, margin));
        centre = area.center();
        keepOnMap();
    }

    void pan(QPointF pixels) {
        centre -= pixels / scale;
        keepOnMap();
    }

    /// The point under `pixel` stays there.
    void zoom(double factor, QPointF pixel) {

        const QPointF held = toMap(pixel);
        const double farthest = scaleToFit(frame, 10);
        scale = std::clamp(scale * factor, farthest, std::max(farthest, closest));
        centre += held - toMap(pixel);
        keepOnMap();
    }

    void scroll(const QWheelEvent& wheel) {
        zoom(std::pow(1.0015, wheel.angleDelta().y()), wheel.position());
    }

    /// Returns whether the key is an arrow.
    bool panByKey(int key) {
        constexpr double stride = 80;
        const QPoint way(int{key == Qt::Key_Left} - int{key == Qt::Key_Right},
                         int{key == Qt::Key_Up} - int{key == Qt::Key_Down});
        pan(QPointF(way) * stride);
        return !way.isNull();
    }

    void keepOnMap() {
        const auto kept = [&](double at, double middle, double extent, double pixels) {
            const double slack = std::max(0.0, (extent - pixels / scale) / 2);
            return std::clamp(at, middle - slack, middle + slack);
        };
        centre = {kept(centre.x(), frame.center().x(), frame.width(), viewport.width()),
                  kept(centre.y(), frame.center().y(), frame.height(), viewport.height())};
    }
};

} // namespace periplus::ui
