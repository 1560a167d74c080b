#pragma once

#include "core/campaign/world.h"
#include "ui/paint/ink.h"

#include <QPainter>

namespace periplus::ui {

/// A fleet, or an army ashore, as the chart shows it.
struct Counter {
    FleetId fleet;
    ArmyId army; ///< only if it is not a fleet
    KingdomId kingdom;
    QColor colour;
    int ships = 0;
    int units = 0;
    Rank rank = Rank::None;
    bool beached = false;
    QPointF anchor;  ///< on the map
    QPointF leaning; ///< the way from a city that it would rather stand; none at sea

    bool ghost = false; ///< it was last seen there
    bool besieging = false;

    QSizeF size() const;
};

/// Fleets first, since they get the best places.
std::vector<Counter> countersOf(const World& world, const Campaign& state);

void paintCounter(QPainter& painter, const QRectF& box, const Counter& counter);

} // namespace periplus::ui
