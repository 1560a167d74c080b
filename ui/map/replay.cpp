#include "ui/map/replay.h"

#include "ui/paint/glyphs.h"
#include "ui/paint/route.h"

#include <QSettings>

namespace periplus::ui {
namespace {

constexpr double millisecondsEach = 520;
constexpr double mostMilliseconds = 6000;

QPolygonF scaled(const QPolygonF& line, double scale) {
    return QTransform::fromScale(scale, scale).map(line);
}

} // namespace

Replay::Replay(const std::function<void()>& repaint) {
    connect(&clock_, &QVariantAnimation::valueChanged, this, repaint);
    connect(&clock_, &QVariantAnimation::stateChanged, this, repaint);
}

void Replay::start(const std::vector<LogEntry>& events, const Lettering& before, const Map& map,
                   const ChartShapes& shapes, const Campaign& state) {
    std::vector<Beat> beats;
    for (Trace& trace : tracesOf(events, map, shapes, state)) {
        Beat beat{std::move(trace)};
        beat.start = beats.empty() ? 0 : beats.back().end;
        beat.end = beat.start + (beat.kind == Kind::Move ? 1 : 2.5);
        beats.push_back(std::move(beat));
    }
    finish();
    if (beats.empty()) return;
    beats_ = std::move(beats);
    before_ = before;
    if (!QSettings().value("animate", true).toBool()) return;
    clock_.setStartValue(0.0);
    clock_.setEndValue(beats_.back().end);
    clock_.setDuration(qRound(std::min(mostMilliseconds, beats_.back().end * millisecondsEach)));
    clock_.start();
}

void Replay::clear() {
    finish();
    beats_.clear();
}

double Replay::now() const {
    return isRunning() ? clock_.currentValue().toDouble() : std::numeric_limits<double>::max();
}

QString Replay::caption() const {
    const auto beat = std::ranges::upper_bound(beats_, now(), {}, &Beat::end);
    return beat == beats_.end() ? QString() : beat->sentence;
}

void Replay::paintTraces(QPainter& painter, double scale) const {
    for (const Beat& beat : beats_) {
        if (beat.end > now()) break;
        const QPolygonF line = scaled(beat.line, scale);
        painter.setOpacity(beat.kind == Kind::Move ? 0.4 : 0.8);
        if (beat.kind == Kind::Move) painter.strokePath(smoothed(line), QPen(beat.colour, 1));
        if (beat.kind == Kind::Storm) paintStormMark(painter, line.first() + QPointF(-11, -22), 9);
        if (beat.kind == Kind::Battle) paintBattleMark(painter, line.first() + QPointF(11, -22), 9);
    }
    painter.setOpacity(1);
}

void Replay::paintCounters(QPainter& painter, double scale) const {
    const double time = now();
    for (const Lettering::Piece& piece : before_.pieces()) {
        Counter counter = piece.counter;
        std::optional<QPointF> at;
        for (const Beat& beat : beats_) {
            if (beat.start > time || beat.fleet != counter.fleet || beat.army != counter.army)
                continue;
            const double progress = std::min(1.0, (time - beat.start) / (beat.end - beat.start));
            if (beat.kind == Kind::Storm && progress > 0.5) counter.ships -= beat.lost;
            if (beat.kind != Kind::Move) continue;
            counter.leaning = {}; // it has put to sea
            QPolygonF line = scaled(beat.line, scale);
            line.prepend(at.value_or(piece.box.center()));
            at = smoothed(line).pointAtPercent(
                QEasingCurve(QEasingCurve::InOutSine).valueForProgress(progress));
        }
        QRectF box({}, counter.size());
        box.moveCenter(at.value_or(piece.box.center()));
        paintCounter(painter, box, counter);
    }
    for (const Beat& beat : beats_) {
        if (time < beat.start || time >= beat.end || beat.kind == Kind::Move) continue;
        const double progress = (time - beat.start) / (beat.end - beat.start);
        const double radius = 9 + 17 * std::sqrt(std::sin(progress * std::numbers::pi));
        const QPointF centre = beat.line.first() * scale + QPointF(0, -30);
        if (beat.kind == Kind::Storm)
            paintStormMark(painter, centre, radius, 1.5 * progress);
        else
            paintBattleMark(painter, centre, radius);
    }
}

} // namespace periplus::ui
