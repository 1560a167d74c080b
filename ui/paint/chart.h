#pragma once

// The chart itself: sea, land and kingdoms, with no names and no forces.

#include "ui/paint/chart_shapes.h"
#include "ui/paint/ink.h"

#include <QImage>
#include <QPainter>
#include <QPainterPath>
#include <QTransform>

namespace periplus::ui {

/// The colour of each Triban's owner, by id; invalid where it has none.
using Tints = std::vector<QColor>;

Tints tintsOf(const Map& map, const Campaign& state);

/// `view` takes kilometres to the pixels of an image of `size`. Any thread may call these.
void paintChart(QPainter& painter, const ChartShapes& shapes, const Tints& tints, const Ink& ink,
                const QTransform& view, QSize size);
QImage renderChart(const ChartShapes& shapes, const Tints& tints, const Ink& ink,
                   const QTransform& view, QSize size, double pixelRatio);

/// An area on the screen, without detail too fine to see.
QPainterPath pathOf(const ChartShapes::Area& area, const QTransform& view);

} // namespace periplus::ui
