#pragma once

#include "core/campaign/sea/sailing.h"
#include "ui/map/pointing.h"
#include "ui/paint/chart_shapes.h"

#include <QPainter>

namespace periplus::ui {

/// The selected fleet's reach, the standing orders, and the route under the pointer.
class OrderLayer {
public:
    void planStanding(const Session& session, const ChartShapes& shapes);
    void planPointed(const Session& session, const ChartShapes& shapes, const Target& target);

    // `view` takes the map to the painter's pixels.
    void paintAreas(QPainter& painter, const ChartShapes& shapes, const QTransform& view,
                    const QRectF& visible) const;
    void paintRoutes(QPainter& painter, const QTransform& view) const;

private:
    struct Route {
        QPolygonF now;
        QPolygonF later;
        std::vector<std::pair<QPointF, int>> waypoints;
        QColor colour;
    };

    static Route routeOf(const Session& session, const ChartShapes& shapes, const Fleet& fleet,
                         const action::Sail& order);
    static Route routeOf(const Session& session, const Army& army, TribanId goal);

    std::vector<TribanId> reach_;
    std::vector<QPolygonF> reachEdge_;
    TribanId focus_; ///< where the selected fleet or the waiting decision is
    TribanId pointed_;
    std::vector<Route> standing_;
    std::optional<Route> preview_;
};

} // namespace periplus::ui
