#include "ui/paint/plots.h"

#include "core/base/algorithm.h"
#include "ui/paint/glyphs.h"
#include "ui/paint/ink.h"

#include <set>

namespace periplus::ui {
namespace {

constexpr double line = 16;
constexpr int seasonsToAYear = 4;

/// The least of 1, 2, 5, 10, 20 and so on that is as large.
int roundStep(int least) {
    for (int power = 1;; power *= 10)
        for (const int step : {power, 2 * power, 5 * power})
            if (step >= least) return step;
}

int roundTop(int most) {
    const int step = 2 * roundStep(divideRoundingUp(std::max(1, most), 20));
    return divideRoundingUp(std::max(1, most), step) * step;
}

/// They differ in lightness as well as hue.
QColor colourOf(Cause cause) {
    switch (cause) {
    case Cause::Storm: return 0x56a3d0;
    case Cause::Battle: return 0x8c2a1d;
    case Cause::Capture: return 0xe69f00;
    case Cause::Winter: return 0x2f7d6b;
    default: return QColor::fromHsl(static_cast<int>(cause) * 97 % 360, 60, 140);
    }
}

QRectF underLegend(const QRectF& box) {
    return box.adjusted(0, line, 0, 0);
}

} // namespace

Axes::Axes(std::span<const LedgerRow> rows) {
    for (const LedgerRow& row : rows)
        if (terms.empty() || terms.back().id != row.term.id) terms.push_back(row.term);
}

QTransform Axes::view(const QRectF& box) const {
    const double gutter = 7.0 * static_cast<double>(std::to_string(most).size()) + 8;
    const QRectF plot = box.adjusted(gutter, 8, -8, -line - 3);
    return QTransform()
        .translate(plot.left(), plot.bottom())
        .scale(plot.width() / countOf(terms), -plot.height() / most)
        .translate(-terms.front().id.value, 0);
}

void Axes::paint(QPainter& painter, const QRectF& box, const PlotInk& ink) const {
    const QTransform toBox = view(box);
    const int first = terms.front().id.value;
    painter.setFont(sans(11));
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const int count : {0, most / 2, most}) {
        const QLineF rule = toBox.map(QLineF(first, count, first + countOf(terms), count));
        painter.setPen(ink.grid);
        painter.drawLine(rule);
        painter.setPen(ink.muted);
        painter.drawText(QRectF(box.left(), rule.y1() - line / 2, rule.x1() - box.left() - 5, line),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                         QString::number(count));
    }
    constexpr double labelWidth = 58;
    const int every = roundStep(qCeil(labelWidth * 1.2 / (seasonsToAYear * toBox.m11())));
    double free = box.left();
    for (const Term& term : terms) {
        const QPointF foot = toBox.map(QPointF(term.id.value, 0));
        const bool marked =
            term.id.value == first || (term.season == Season::Winter && term.year % every == 0);
        if (!marked || foot.x() < free || foot.x() + labelWidth > box.right() + 10) continue;
        painter.drawLine(foot, foot + QPointF(0, 5));
        painter.drawText(QRectF(foot.x() + 3, foot.y() + 3, labelWidth, line), Qt::TextDontClip,
                         qs(yearText(term.year)));
        free = foot.x() + labelWidth;
    }
}

StrengthPlot::StrengthPlot(std::span<const LedgerRow> rows, const Campaign& state) : axes_(rows) {
    for (const LedgerRow& row : rows) {
        if (!row.counted) continue;
        const Kingdom& kingdom = state.kingdoms[row.kingdom];
        Series& series = series_[row.kingdom];
        if (series.points.isEmpty())
            series = {qs(kingdom.name), colourOf(kingdom), {QPointF(row.term.id.value, row.start)}};
        series.points << QPointF(row.term.id.value + 1, row.end);
        axes_.most = std::max({axes_.most, row.start, row.end});
    }
    axes_.most = roundTop(axes_.most);
}

void StrengthPlot::paint(QPainter& painter, QRectF box, const PlotInk& ink, Names names) const {
    if (series_.empty()) return;
    if (names == Names::Beside) box.setRight(box.right() - 84);
    axes_.paint(painter, box, ink);
    painter.setRenderHint(QPainter::Antialiasing);
    // A long campaign is drawn by its means, which read better than a thicket.
    const int each = divideRoundingUp(countOf(axes_.terms), std::max(1, qRound(box.width() / 3)));
    for (const auto& [kingdom, series] : series_) {
        QPolygonF means;
        for (qsizetype first = 0; first < series.points.size(); first += each) {
            const QList<QPointF> some = series.points.mid(first, each);
            means << std::accumulate(some.begin(), some.end(), QPointF()) / countOf(some);
        }
        const QPolygonF drawn = axes_.view(box).map(means);
        painter.setPen(QPen(series.colour, countOf(axes_.terms) > 200 ? 1 : 2, Qt::SolidLine,
                            Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(drawn);
        if (names == Names::None)
            paintEmblem(painter, drawn.last(), 3.5, kingdom, series.colour, ink.ground);
    }
    if (names == Names::Beside) paintNames(painter, box, ink);
}

/// Each is as near its line's end as the others allow. The weakest give way if there is no room.
void StrengthPlot::paintNames(QPainter& painter, const QRectF& box, const PlotInk& ink) const {
    std::vector<std::pair<double, KingdomId>> ends;
    for (const auto& [kingdom, series] : series_)
        ends.emplace_back(axes_.view(box).map(series.points.last()).y(), kingdom);
    std::ranges::sort(ends);
    ends.resize(std::min(countOf(ends), qFloor(box.height() / line)));
    double free = box.top() + line / 2;
    int left = countOf(ends);
    for (const auto& [end, kingdom] : ends) {
        const double y = std::min(std::max(end, free), box.bottom() - line * (--left + 0.5));
        const Series& series = series_.at(kingdom);
        paintEmblem(painter, {box.right(), y}, 3.8, kingdom, series.colour, ink.ground);
        painter.setPen(ink.text);
        painter.drawText(QRectF(box.right() + 8, y - line / 2, 76, line), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(series.name, Qt::ElideRight, 76));
        free = y + line;
    }
}

LossPlot::LossPlot(std::span<const LedgerRow> rows) : axes_(rows) {
    constexpr int mostBars = 50;
    if (rows.empty()) return;
    const int seasons = countOf(axes_.terms);
    const int each =
        seasons <= mostBars
            ? 1
            : seasonsToAYear * roundStep(divideRoundingUp(seasons, seasonsToAYear * mostBars));
    const Term& first = axes_.terms.front();
    const int origin = first.id.value - (each > 1 ? static_cast<int>(first.season) : 0);
    std::map<int, std::map<Cause, int>> bars;
    for (const LedgerRow& row : rows)
        for (const auto& [cause, count] : row.lost)
            bars[origin + (row.term.id.value - origin) / each * each][cause] += count;
    for (const auto& [start, causes] : bars) {
        const Span span{std::max(start, first.id.value),
                        std::min(start + each - 1, axes_.terms.back().id.value)};
        int below = 0;
        for (const auto& [cause, count] : causes)
            blocks_.push_back({span, cause, std::exchange(below, below + count), count});
        axes_.most = std::max(axes_.most, below);
    }
    axes_.most = roundTop(axes_.most);
}

void LossPlot::shareScaleWith(LossPlot& other) {
    axes_.most = other.axes_.most = std::max(axes_.most, other.axes_.most);
}

QRectF LossPlot::rectOf(const Block& block, const QRectF& box) const {
    const QRectF bar =
        axes_.view(underLegend(box))
            .mapRect(QRectF(block.seasons.first, block.below,
                            block.seasons.last + 1 - block.seasons.first, block.count));
    const double gap = std::max(std::min(1.0, bar.width() / 4), (bar.width() - 44) / 2);
    return bar.adjusted(gap, 0, -gap, 0);
}

const LossPlot::Block* LossPlot::blockAt(QPointF point, const QRectF& box) const {
    const auto found = std::ranges::find_if(
        blocks_, [&](const Block& block) { return rectOf(block, box).contains(point); });
    return found == blocks_.end() ? nullptr : &*found;
}

void LossPlot::paint(QPainter& painter, const QRectF& box, const PlotInk& ink) const {
    if (axes_.terms.empty()) return;
    axes_.paint(painter, underLegend(box), ink);
    std::set<Cause, std::greater<>> causes;
    for (const Block& block : blocks_) {
        painter.fillRect(rectOf(block, box), colourOf(block.cause));
        causes.insert(block.cause);
    }
    double right = box.right() - 8;
    painter.setPen(ink.text);
    for (const Cause cause : causes) {
        const QString name = qs(capitalised(nameOf(cause)));
        const double left = right - painter.fontMetrics().horizontalAdvance(name);
        painter.drawText(QRectF(left, box.top(), right - left, line),
                         Qt::AlignVCenter | Qt::TextDontClip, name);
        painter.fillRect(QRectF(left - 13, box.top() + 3, 10, 10), colourOf(cause));
        right = left - 24;
    }
}

} // namespace periplus::ui
