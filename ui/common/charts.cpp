#include "ui/common/charts.h"

#include "core/base/algorithm.h"
#include "ui/paint/glyphs.h"

#include <QPainterPath>

namespace periplus::ui {
namespace {

/// A widget that is only a drawing.
class Drawing : public QWidget {
public:
    using Paint = std::function<void(QPainter&, const QRectF&, const QPalette&)>;

    Drawing(int height, const std::string& description, Paint paint) : paint_(std::move(paint)) {
        setFixedHeight(height);
        setAccessibleName(qs(description));
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paint_(painter, rect(), palette());
    }

private:
    Paint paint_;
};

struct Bar {
    QString name;
    double chance = 0;
};

/// At most eight bars. The last takes in the long tail.
std::vector<Bar> barsOf(const Distribution& lost) {
    constexpr std::size_t most = 8;
    std::vector<Bar> bars;
    for (int count = 1; count < lost.size(); ++count) {
        if (lost[count] == 0) continue;
        if (bars.size() < most) {
            bars.push_back({QString::number(count), lost[count]});
            continue;
        }
        if (!bars.back().name.endsWith('+')) bars.back().name += '+';
        bars.back().chance += lost[count];
    }
    return bars;
}

} // namespace

QWidget* lossChart(const Distribution& lost, const QColor& colour) {
    const std::vector<Bar> bars = barsOf(lost);
    const auto paint = [bars, colour](QPainter& painter, const QRectF& box,
                                      const QPalette& palette) {
        constexpr double line = 14;
        const double tallest = std::ranges::max(bars, {}, &Bar::chance).chance;
        const double width = std::min(box.width() / countOf(bars), 60.0);
        painter.setFont(sans(10));
        painter.setPen(palette.dark().color());
        double x = (box.width() - width * countOf(bars)) / 2;
        for (const auto& [name, chance] : bars) {
            const double foot = box.bottom() - line;
            const double top = foot - std::max(1.0, (foot - line) * chance / tallest);
            painter.fillRect(QRectF(x + 3, top, width - 6, foot - top), colour);
            painter.drawText(QRectF(x, top - line, width, line), Qt::AlignCenter | Qt::TextDontClip,
                             qs(percent(chance)));
            painter.drawText(QRectF(x, foot, width, line), Qt::AlignCenter, name);
            x += width;
        }
    };
    if (bars.empty()) return new Drawing(0, "", [](auto&&...) {});
    return new Drawing(58, "The chance of each number of ships lost", paint);
}

QWidget* oddsBar(const BattleOdds& odds, const QColor& first, const QColor& second) {
    const std::array<std::pair<double, QColor>, 4> parts{{{odds.wins[0], first},
                                                          {odds.draw, QColor(0x85827a)},
                                                          {odds.delay, QColor(0xc4c0b5)},
                                                          {odds.wins[1], second}}};
    return new Drawing(24,
                       fmt::format("Win {}, draw {}, delay {}, defeat {}", percent(odds.wins[0]),
                                   percent(odds.draw), percent(odds.delay), percent(odds.wins[1])),
                       [parts](QPainter& painter, const QRectF& box, const QPalette&) {
                           QPainterPath outline;
                           outline.addRoundedRect(box, 4, 4);
                           painter.setClipPath(outline);
                           double x = 0;
                           for (const auto& [chance, colour] : parts) {
                               const QRectF part(x, 0, box.width() * chance, box.height());
                               painter.fillRect(part, colour);
                               painter.setFont(sans(part.width() > 36 ? 12 : 10, QFont::DemiBold));
                               painter.setPen(legibleOn(colour));
                               if (part.width() > 22)
                                   painter.drawText(part, Qt::AlignCenter, qs(percent(chance)));
                               x += part.width();
                           }
                       });
}

QWidget* gaugeBar(int value, int outOf, const QColor& colour) {
    const double share = std::min(1.0, static_cast<double>(value) / std::max(1, outOf));
    return new Drawing(5, fmt::format("{} of {}", value, outOf),
                       [=](QPainter& painter, QRectF box, const QPalette& palette) {
                           painter.fillRect(box, palette.mid());
                           box.setWidth(box.width() * share);
                           painter.fillRect(box, colour);
                       });
}

StrengthChart::StrengthChart() {
    setMinimumHeight(110);
    setAccessibleName(tr("Each kingdom's strength over time"));
}

void StrengthChart::setRows(const std::vector<LedgerRow>& rows, const Campaign& state) {
    series_.clear();
    most_ = 0;
    for (const LedgerRow& row : rows) {
        Series& series = series_[row.kingdom];
        if (series.points.isEmpty()) {
            series.colour = colourOf(state.kingdoms[row.kingdom]);
            series.points << QPointF(row.term.id.value, row.start);
        }
        series.points << QPointF(row.term.id.value + 1, row.end);
        most_ = std::max({most_, row.start, row.end});
    }
    most_ = std::max(1, divideRoundingUp(most_, 10)) * 10;
    if (!rows.empty()) std::tie(first_, last_) = std::pair(rows.front().term, rows.back().term);
    update();
}

void StrengthChart::paintEvent(QPaintEvent*) {
    if (series_.empty()) return;
    QPainter painter(this);
    painter.setFont(sans(11));
    const int gutter = painter.fontMetrics().horizontalAdvance(QString::number(most_)) + 6;
    const QRectF plot = QRectF(rect()).adjusted(gutter, 8, -8, -18);
    for (const int count : {0, most_ / 2, most_}) {
        const double y = plot.bottom() - plot.height() * count / most_;
        painter.setPen(palette().mid().color());
        painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y));
        painter.setPen(palette().dark().color());
        painter.drawText(QRectF(0, y - 8, gutter - 5, 16), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(count));
    }
    const QRectF years(plot.left(), plot.bottom() + 3, plot.width(), 15);
    painter.drawText(years, Qt::AlignLeft, qs(yearText(first_.year)));
    if (last_.year != first_.year)
        painter.drawText(years, Qt::AlignRight, qs(yearText(last_.year)));

    const int seasons = last_.id.value + 1 - first_.id.value;
    QTransform view;
    view.translate(plot.left(), plot.bottom())
        .scale(plot.width() / seasons, -plot.height() / most_);
    view.translate(-first_.id.value, 0);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [kingdom, series] : series_) {
        const QPolygonF line = view.map(series.points);
        // Qt strokes a hairline far faster, and a crowded chart reads better with one.
        painter.setPen(
            QPen(series.colour, seasons > 200 ? 0 : 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line);
        paintEmblem(painter, line.last(), 3.5, kingdom, series.colour, palette().base().color());
    }
}

} // namespace periplus::ui
