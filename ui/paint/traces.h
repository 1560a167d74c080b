#pragma once

// What has happened, as marks on the chart. The painter's origin is the map's.

#include "core/chronicle/records.h"
#include "ui/paint/chart_shapes.h"
#include "ui/paint/lettering.h"

#include <QPainter>

namespace periplus::ui {

struct Trace {
    enum class Kind { Move, Storm, Battle };

    Kind kind = Kind::Move;
    FleetId fleet;
    ArmyId army;    ///< only if it is not a fleet
    QPolygonF line; ///< on the map; one point for a storm or a battle
    QColor colour;
    int lost = 0;
    QString sentence;
};

std::vector<Trace> tracesOf(std::span<const LogEntry> events, const Map& map,
                            const ChartShapes& shapes, const Campaign& state);

using Wrecks = std::map<TribanId, int>;
void paintWrecks(QPainter& painter, const Map& map, const Wrecks& wrecks, double scale,
                 const Ink& ink = Ink::current());

/// All that lies on the chart of a past moment: names, counters, and what led up to it.
class Tableau {
public:
    void set(const World& world, const ChartShapes& shapes, const Campaign& state,
             std::span<const LogEntry> events, const Ink& ink);
    /// `view` takes kilometres to the painter's pixels, of which there are `size`.
    void paint(QPainter& painter, const QTransform& view, QSizeF size);

private:
    /// The storms or the battles of one place.
    struct Mark {
        Trace::Kind kind = Trace::Kind::Storm;
        QPointF at;
        int lost = 0;
        double aside = 0; ///< in pixels, where a place has both

        QRectF box(double scale) const;
    };

    const Ink* ink_ = nullptr;
    Lettering lettering_;
    std::vector<Trace> moves_;
    std::vector<Mark> marks_;
};

} // namespace periplus::ui
