#pragma once

#include "ui/battle/board_marks.h"
#include "ui/common/backdrop.h"
#include "ui/paint/camera.h"
#include "ui/paint/hex_board.h"

#include <QVariantAnimation>
#include <QWidget>

namespace periplus::ui {

/// A battle on hexes. Drag to pan, scroll to zoom, click to pick a ship up and to order it.
class BoardView : public QWidget {
public:
    BoardView(Session& session, Hand& hand);

    void zoomBy(double factor);
    void showWholeBoard();
    /// Where a point of the board, in hex radii, is on the widget.
    QPoint positionOf(QPointF point) const { return camera_.view().map(point).toPoint(); }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    enum class Gesture { None, Press, Pan, Box };

    void refresh();
    void showFleets(bool afresh);
    void animate(const Session::Events& events);
    double progress() const;
    void paintShips(QPainter& painter);
    void paintBlows(QPainter& painter) const;
    void pickUpBoxed();

    Session& session_;
    Hand& hand_;
    std::shared_ptr<const battle::Fight> fight_;
    std::shared_ptr<const battle::Fight> before_; ///< while the ships glide from there
    std::vector<Event> blows_;
    QVariantAnimation clock_;
    Camera camera_;
    bool cameraIsPlayers_ = false;
    Backdrop water_{this};
    bool restyled_ = false;
    Pieces pieces_;
    BoardMarks marks_;
    Gesture gesture_ = Gesture::None;
    QPointF pressed_;
    QPointF pointer_;
};

} // namespace periplus::ui
