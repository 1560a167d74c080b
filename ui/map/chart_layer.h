#pragma once

#include "ui/map/camera.h"
#include "ui/paint/chart.h"

#include <QFutureWatcher>
#include <QWidget>

namespace periplus::ui {

/// The chart under everything else. A frame only copies a picture that was drawn earlier, while a
/// sharper one for the new view is drawn on another thread.
class ChartLayer : public QObject {
public:
    explicit ChartLayer(QWidget* viewport);

    void show(std::shared_ptr<const ChartShapes> shapes, Tints tints);
    void paint(QPainter& painter, const Camera& camera);

private:
    struct Sheet {
        QImage image;
        QTransform view;

        /// The part of the map that it shows.
        QRectF covers() const {
            return view.inverted().mapRect(QRectF({}, image.deviceIndependentSize()));
        }
    };

    std::function<Sheet()> jobFor(const Camera& camera, double margin) const;

    QWidget* viewport_;
    std::shared_ptr<const ChartShapes> shapes_;
    Tints tints_;
    const Ink* ink_ = nullptr;
    Sheet near_;
    Sheet whole_;
    QFutureWatcher<Sheet> drawing_;
    Sheet* beingDrawn_ = nullptr;
};

} // namespace periplus::ui
