#include "ui/common/backdrop.h"

#include "ui/paint/ink.h"

#include <QPainter>
#include <QtConcurrentRun>

namespace periplus::ui {

Backdrop::Render chartRenderer(std::shared_ptr<const ChartShapes> shapes, Tints tints) {
    return [shapes = std::move(shapes), tints = std::move(tints),
            &ink = Ink::current()](const QTransform& view, QSize size, double ratio) {
        return renderChart(*shapes, tints, ink, view, size, ratio);
    };
}

Backdrop::Backdrop(QWidget* viewport) : viewport_(viewport) {
    settling_.setSingleShot(true);
    settling_.setInterval(50);
    settling_.callOnTimeout(viewport, qOverload<>(&QWidget::update));
    connect(&drawing_, &QFutureWatcherBase::finished, this, [this] {
        if (Sheet* sheet = std::exchange(beingDrawn_, nullptr)) *sheet = drawing_.result();
        viewport_->update();
    });
}

void Backdrop::show(Render render) {
    render_ = std::move(render);
    near_ = whole_ = {};
    beingDrawn_ = nullptr;
}

std::function<Backdrop::Sheet()> Backdrop::jobFor(const Camera& camera, double margin) const {
    const QTransform view = camera.view() * QTransform::fromTranslate(margin, margin);
    const QSize size = (camera.viewport + QSizeF(2, 2) * margin).toSize();
    return [render = render_, view, size, ratio = viewport_->devicePixelRatioF()] {
        return Sheet{render(view, size, ratio), view};
    };
}

void Backdrop::paint(QPainter& painter, const Camera& camera) {
    constexpr double margin = 200;
    if (near_.image.isNull()) near_ = jobFor(camera, 0)();
    const auto draw = [&](const Sheet& sheet) {
        painter.save();
        if (sheet.view.m11() == camera.scale)
            painter.translate(camera.view().dx() - sheet.view.dx(),
                              camera.view().dy() - sheet.view.dy());
        else
            painter.setTransform(sheet.view.inverted() * camera.view(), true);
        painter.drawImage(0, 0, sheet.image);
        painter.restore();
    };
    const QRectF wanted(camera.toMap({1, 1}), (camera.viewport - QSizeF(2, 2)) / camera.scale);
    const bool covered = near_.covers().contains(wanted);
    if (!covered) {
        painter.fillRect(QRectF({}, camera.viewport), Ink::current().margin);
        draw(whole_);
    }
    draw(near_);

    // A picture begun in the middle of a zoom would be out of date before it was done.
    if (std::exchange(lastScale_, camera.scale) != camera.scale) settling_.start();
    if (beingDrawn_ || drawing_.isRunning() || settling_.isActive()) return;
    if (!covered || near_.view.m11() != camera.scale) {
        beingDrawn_ = &near_;
        drawing_.setFuture(QtConcurrent::run(jobFor(camera, margin)));
    } else if (whole_.image.isNull()) {
        Camera overview{camera.frame, camera.viewport, camera.frame.center()};
        overview.scale = overview.scaleToFit(camera.frame, 0);
        beingDrawn_ = &whole_;
        drawing_.setFuture(QtConcurrent::run(jobFor(overview, 6)));
    }
}

} // namespace periplus::ui
