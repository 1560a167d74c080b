#pragma once

#include "core/world/map.h"

#include <QImage>
#include <QPolygonF>

#include <map>

namespace periplus::ui {

inline QPointF toQt(Point point) {
    return {point.x, point.y};
}

/// A map's geometry, in kilometres, ready to draw and to point at. Any thread may read it.
struct ChartShapes {
    struct Area {
        std::vector<QPolygonF> rings;
        QRectF bounds;
        Ground ground = Ground::Land;
        bool openSea = false;
        Country terrain = Country::Open;
        QPointF centre;
    };

    /// A stretch of a land Triban's outline. Beyond it is another land Triban, or none: the sea.
    struct Border {
        TribanId inside;
        TribanId outside;
        QPolygonF line;
    };

    explicit ChartShapes(const Map& map);

    const Area& operator[](TribanId id) const { return tribans[id.value - 1]; }

    /// Rivers lie over the rest. None, off the map.
    TribanId tribanAt(QPointF point) const;

    /// The way from one water's centre to the next, by the middle of the border between them.
    QPolygonF course(const Map& map, const std::vector<TribanId>& path) const;

    QRectF frame;
    QRectF cities; ///< the least box that holds them all
    std::vector<Area> tribans;
    std::vector<Area> land;
    std::vector<Border> borders;
    std::vector<Border> seaBorders; ///< between one sea Triban and another
    std::vector<QPolygonF> rivers;
    QImage picture; ///< the player's own map, if he has one

private:
    void findBorders(const Map& map);
    /// A point to steer by, if the straight line would cross a cape and one bend clears it.
    std::optional<QPointF> roundCape(QPointF from, QPointF to) const;

    std::map<std::pair<TribanId, TribanId>, QPointF> gates_;
};

} // namespace periplus::ui
