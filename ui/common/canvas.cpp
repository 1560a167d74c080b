#include "ui/common/canvas.h"

#include <QApplication>

namespace periplus::ui {

namespace {

constexpr double margin = 10; ///< pixels

} // namespace

Canvas::Canvas() {
    setObjectName("canvas");
    setAccessibleName(tr("The map"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(360, 200);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Canvas::display(const QRectF& frame, Backdrop::Render render, double closest) {
    camera_.closest = closest;
    if (std::exchange(camera_.frame, frame) != frame) showAll();
    backdrop_.show(std::move(render));
    update();
}

void Canvas::focusOn(const QRectF& area) {
    constexpr double room = 22; // pixels
    focus_ = area;
    camera_.viewport = size();
    camera_.fill(area, room);
}

void Canvas::showAll() {
    camera_.viewport = size();
    if (camera_.frame.isEmpty()) return;
    camera_.centre = camera_.frame.center();
    camera_.scale = camera_.scaleToFit(camera_.frame, margin);
}

void Canvas::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (camera_.frame.isEmpty()) return painter.fillRect(rect(), Ink::current().margin);
    backdrop_.paint(painter, camera_);
    painter.setRenderHint(QPainter::Antialiasing);
    if (overlay) overlay(painter, camera_);
}

void Canvas::resizeEvent(QResizeEvent*) {
    if (focus_) return focusOn(*focus_);
    const bool zoomed =
        !camera_.frame.isEmpty() && camera_.scale > camera_.scaleToFit(camera_.frame, margin);
    if (!zoomed) return showAll();
    camera_.viewport = size();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    if (!camera_.frame.isEmpty()) camera_.scroll(*event);
    update();
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->position();
    dragged_ = paints && event->button() == Qt::LeftButton;
    if (dragged_) click(*event, Qt::LeftButton);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (paints && event->buttons() == Qt::LeftButton) return click(*event, Qt::LeftButton);
    dragged_ = dragged_ ||
               (event->position() - pointer_).manhattanLength() > QApplication::startDragDistance();
    if (dragged_) camera_.pan(event->position() - std::exchange(pointer_, event->position()));
    update();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (!dragged_) click(*event, event->button());
}

void Canvas::click(const QMouseEvent& event, Qt::MouseButton button) {
    const QPointF at = camera_.toMap(event.position());
    if (clicked && camera_.frame.contains(at)) clicked(at, button);
    update();
}

} // namespace periplus::ui
