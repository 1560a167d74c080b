#include "ui/paint/chart_shapes.h"

#include <algorithm>
#include <array>
#include <span>

namespace periplus::ui {
namespace {

QPolygonF polygonOf(const Line& line) {
    QPolygonF polygon;
    for (const Point point : line) polygon << toQt(point);
    return polygon;
}

ChartShapes::Area areaOf(std::span<const Polygon> shape) {
    ChartShapes::Area area;
    for (const Polygon& polygon : shape)
        for (const Line& ring : polygon)
            area.bounds |= area.rings.emplace_back(polygonOf(ring)).boundingRect();
    return area;
}

/// Calls `visit(triban, from, to)` for each side of each outline, in order round the rings.
template <class Visit>
void forEachSide(const Map& map, Visit visit) {
    for (const Triban& triban : map)
        for (const Polygon& polygon : triban.outline)
            for (const Line& ring : polygon)
                for (std::size_t i = 1; i < ring.size(); ++i) visit(triban, ring[i - 1], ring[i]);
}

} // namespace

ChartShapes::ChartShapes(const Map& map)
    : frame(toQt(map.scenery().frame.topLeft()), toQt(map.scenery().frame.bottomRight())) {
    for (const Triban& triban : map) {
        Area& area = tribans.emplace_back(areaOf(triban.outline));
        area.ground = triban.ground;
        area.openSea = triban.isOpenSea();
    }
    for (const Polygon& mass : map.scenery().land) land.push_back(areaOf(std::span(&mass, 1)));
    for (const Line& river : map.scenery().rivers) rivers.push_back(polygonOf(river));
    if (const auto& base64 = map.scenery().picture)
        picture = QImage::fromData(QByteArray::fromBase64(QByteArray::fromStdString(*base64)));
    findBorders(map);
    for (const Triban& triban : map) {
        tribans[triban.id.value - 1].terrain = triban.terrain;
        tribans[triban.id.value - 1].centre = toQt(triban.centre);
    }
    QPolygonF centres;
    for (const Triban& triban : map)
        if (triban.isLand()) centres << toQt(triban.centre);
    cities = centres.boundingRect().adjusted(-1, -1, 1, 1);
}

void ChartShapes::findBorders(const Map& map) {
    // Neighbours share their corners exactly, so the sum of a side's owners, less one, is the
    // other.
    std::map<std::pair<Point, Point>, int> owners;
    forEachSide(map, [&](const Triban& triban, Point a, Point b) {
        owners[std::minmax(a, b)] += triban.id.value;
    });
    std::map<std::pair<TribanId, TribanId>, std::pair<QPointF, double>> sums;
    forEachSide(map, [&](const Triban& triban, Point a, Point b) {
        const TribanId other{owners[std::minmax(a, b)] - triban.id.value};
        if (!map.has(other)) return;
        if (!triban.isLand()) {
            if (map[other].isLand()) return;
            auto& [weighted, length] = sums[{triban.id, other}];
            weighted += (toQt(a) + toQt(b)) / 2 * distance(a, b);
            length += distance(a, b);
        }
        std::vector<Border>& lines = triban.isLand() ? borders : seaBorders;
        const TribanId outside = map[other].isLand() == triban.isLand() ? other : TribanId{};
        if (lines.empty() || lines.back().inside != triban.id || lines.back().outside != outside ||
            lines.back().line.last() != toQt(a))
            lines.push_back({triban.id, outside, QPolygonF{toQt(a)}});
        lines.back().line << toQt(b);
    });
    for (const auto& [pair, sum] : sums)
        if (sum.second > 0) gates_[pair] = sum.first / sum.second;
}

TribanId ChartShapes::tribanAt(QPointF point) const {
    TribanId found;
    for (int i = 0; i < std::ssize(tribans); ++i) {
        const Area& area = tribans[i];
        const bool overlays = area.ground == Ground::Estuary || area.ground == Ground::River;
        if ((found && !overlays) || !area.bounds.contains(point)) continue;
        const auto crossings = std::ranges::count_if(area.rings, [&](const QPolygonF& ring) {
            return ring.containsPoint(point, Qt::OddEvenFill);
        });
        if (crossings % 2 == 1) found = {i + 1};
    }
    return found;
}

std::optional<QPointF> ChartShapes::roundCape(QPointF from, QPointF to) const {
    const auto isClear = [&](QPointF a, QPointF b) {
        return std::ranges::none_of(std::array{0.2, 0.4, 0.6, 0.8}, [&](double share) {
            const TribanId under = tribanAt(a + (b - a) * share);
            return under && (*this)[under].ground == Ground::Land;
        });
    };
    if (isClear(from, to)) return std::nullopt;
    const QPointF aside((to - from).y(), -(to - from).x());
    for (const double bend : {0.2, -0.2, 0.4, -0.4, 0.7, -0.7})
        if (const QPointF via = (from + to) / 2 + aside * bend;
            isClear(from, via) && isClear(via, to))
            return via;
    return std::nullopt;
}

QPolygonF ChartShapes::course(const Map& map, const std::vector<TribanId>& path) const {
    QPolygonF line;
    const auto steerFor = [&](QPointF point) {
        if (const auto via = line.isEmpty() ? std::nullopt : roundCape(line.last(), point))
            line << *via;
        line << point;
    };
    TribanId last;
    for (const TribanId water : path) {
        if (!map.has(water)) continue;
        if (const auto gate = gates_.find({last, water}); gate != gates_.end())
            steerFor(gate->second);
        steerFor(toQt(map[water].centre));
        last = water;
    }
    return line;
}

} // namespace periplus::ui
