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

/// One view of the chart through many years. It repaints only the Tribans that change hands.
class ChartSheet {
public:
    /// The shapes and the ink must outlast it.
    ChartSheet(const ChartShapes& shapes, const Ink& ink, const QTransform& view, QSize size,
               double pixelRatio);

    QSize pixels() const { return image_.size(); }
    const QImage& with(const Tints& tints);

private:
    void repaint(const QRect& part, const Tints& tints);

    const ChartShapes& shapes_;
    const Ink& ink_;
    QTransform view_;
    QImage ground_;
    QImage outlines_;
    QImage image_;
    Tints tints_;
};

/// An area on the screen, without detail too fine to see.
QPainterPath pathOf(const ChartShapes::Area& area, const QTransform& view);

} // namespace periplus::ui
