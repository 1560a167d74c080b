#pragma once

#include "ui/common/backdrop.h"
#include "ui/common/session.h"
#include "ui/paint/pieces.h"
#include "ui/paint/traces.h"

#include <QWidget>

namespace periplus::ui {

/// The map or the board as it once was. It can be panned and zoomed, and takes no orders.
class PastView : public QWidget {
public:
    explicit PastView(const Session& session);

    void showMap(const Campaign& state, const std::vector<LogEntry>& events);
    void showBoard(std::shared_ptr<const battle::Fight> fight, std::vector<LogEntry> events);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void frame();

    const Session& session_;
    std::shared_ptr<const World> world_;
    std::shared_ptr<const ChartShapes> shapes_;
    Tints tints_; ///< empty unless the map is on show
    Tableau tableau_;
    std::shared_ptr<const battle::Fight> fight_;
    std::vector<LogEntry> blows_;
    Pieces pieces_;
    const Ink* ink_ = nullptr;
    Backdrop backdrop_{this};
    Camera camera_;
    QPointF pointer_;
};

} // namespace periplus::ui
