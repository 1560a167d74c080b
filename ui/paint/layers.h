#pragma once

// What the chart can be coloured by.

#include "core/campaign/view.h"
#include "ui/paint/chart.h"

namespace periplus::ui {

BOOST_DEFINE_ENUM_CLASS(Layer, Ownership, Trade, Blight, Supply)

/// Supply is the viewer's or, for the umpire, the first kingdom's.
Tints tintsOf(Layer layer, const View& view);
/// Routes and figures. The painter's origin is the map's.
void paintLayer(QPainter& painter, Layer layer, const View& view, double scale);
QString keyOf(Layer layer);

} // namespace periplus::ui
