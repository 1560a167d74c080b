#pragma once

#include "ui/paint/camera.h"
#include "ui/paint/chart.h"

#include <QFutureWatcher>
#include <QImage>
#include <QPainter>
#include <QTimer>
#include <QWidget>

#include <functional>

namespace periplus::ui {

/// The chart or the board, under everything else. A frame only copies a picture that was drawn
/// earlier, while a sharper one for the new view is drawn on another thread.
class Backdrop : public QObject {
public:
    /// It is called on any thread, so it must own what it reads.
    using Render = std::function<QImage(const QTransform& view, QSize size, double pixelRatio)>;

    explicit Backdrop(QWidget* viewport);

    void show(Render render);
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
    Render render_;
    Sheet near_;
    Sheet whole_;
    QFutureWatcher<Sheet> drawing_;
    Sheet* beingDrawn_ = nullptr;
    double lastScale_ = 0;
    QTimer settling_;
};

Backdrop::Render chartRenderer(std::shared_ptr<const ChartShapes> shapes, Tints tints);

} // namespace periplus::ui
