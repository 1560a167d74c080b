#pragma once

#include "ui/common/backdrop.h"
#include "ui/map/order_layer.h"
#include "ui/map/replay.h"
#include "ui/paint/chart.h"
#include "ui/paint/layers.h"

namespace periplus::ui {

/// The chart that the player points at. Drag to pan, scroll to zoom, click to select and to order.
class MapView : public QWidget {
    Q_OBJECT

public:
    explicit MapView(Session& session);

    void zoomBy(double factor);
    void showWholeMap();

    /// Where something is on the widget.
    QPoint positionOf(TribanId triban) const;
    QPoint positionOf(const Selection& counter) const;
    Target targetAt(QPointF pixel) const;

    QSize sizeHint() const override { return {1000, 700}; }

Q_SIGNALS:
    void pointedAt(const periplus::ui::Target& target);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    enum class Gesture { None, Press, Pan, Drag };

    void refresh();
    void showForces();
    void findWrecks();
    void followSelection();
    void cameraMoved();
    void pointAt(const Target& target);
    const Lettering::Piece* pieceOf(const Selection& counter) const;
    void paintCounters(QPainter& painter, const QRectF& visible) const;
    void paintCaption(QPainter& painter, const QString& text) const;

    Session& session_;
    std::shared_ptr<const World> world_;
    std::shared_ptr<const ChartShapes> shapes_;
    Layer layer_ = Layer::Ownership;
    Tints tints_;
    Camera camera_;
    bool cameraIsPlayers_ = false;
    double arrangedAt_ = 0;
    Backdrop chart_{this};
    Lettering lettering_;
    OrderLayer orders_;
    Replay replay_{[this] { update(); }};
    Wrecks wrecks_;
    std::optional<Table<Entry>> ledger_; ///< as it was when they were counted
    Target pointed_;
    Target pressed_;
    Gesture gesture_ = Gesture::None;
    QPointF pointer_;
};

} // namespace periplus::ui
