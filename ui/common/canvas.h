#pragma once

#include "ui/common/backdrop.h"

namespace periplus::ui {

/// A map or a board that can be dragged, zoomed and clicked, with something drawn over it.
class Canvas : public QWidget {
public:
    Canvas();

    /// The view is kept if the frame is the same.
    void display(const QRectF& frame, Backdrop::Render render, double closest = Camera().closest);
    /// Fills the view round an area, now and at every change of size.
    void focusOn(const QRectF& area);
    const Camera& camera() const { return camera_; }

    std::function<void(QPainter&, const Camera&)> overlay;
    /// The point is on the map.
    std::function<void(QPointF, Qt::MouseButton)> clicked;
    bool paints = false; ///< dragging with the left button clicks all along, and does not pan

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void showAll();
    void click(const QMouseEvent& event, Qt::MouseButton button);

    Camera camera_;
    std::optional<QRectF> focus_;
    Backdrop backdrop_{this};
    QPointF pointer_;
    bool dragged_ = false;
};

} // namespace periplus::ui
