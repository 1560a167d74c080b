#pragma once

#include "core/chronicle/records.h"
#include "ui/paint/chart_shapes.h"
#include "ui/paint/lettering.h"
#include "ui/paint/traces.h"

#include <QVariantAnimation>

namespace periplus::ui {

/// Shows a turn's moves, storms and battles one after another, and then leaves their traces.
class Replay : public QObject {
public:
    explicit Replay(const std::function<void()>& repaint);

    /// `before` has the counters as they stood. Events with nothing to show leave the old traces.
    void start(const std::vector<LogEntry>& events, const Lettering& before, const Map& map,
               const ChartShapes& shapes, const Campaign& state);
    void finish() { clock_.stop(); }
    void clear();
    bool isRunning() const { return clock_.state() == QAbstractAnimation::Running; }

    /// The sentence of what is being shown.
    QString caption() const;
    /// The painter's origin is the map's.
    void paintTraces(QPainter& painter, double scale) const;
    void paintCounters(QPainter& painter, double scale) const;

private:
    using Kind = Trace::Kind;

    struct Beat : Trace {
        double start = 0; ///< in beats of a move
        double end = 0;
    };

    double now() const;

    std::vector<Beat> beats_;
    Lettering before_;
    QVariantAnimation clock_;
};

} // namespace periplus::ui
