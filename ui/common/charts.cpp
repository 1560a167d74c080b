#include "ui/common/charts.h"

#include "core/base/algorithm.h"
#include "ui/paint/glyphs.h"

#include <QMouseEvent>
#include <QPainterPath>
#include <QToolTip>

#include <fmt/ranges.h>

#include <numeric>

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

PlotInk plotInkOf(const QPalette& palette) {
    return {palette.text().color(), palette.dark().color(), palette.mid().color(),
            palette.base().color()};
}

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

QWidget* facesChart(const std::vector<int>& counts, const QColor& colour) {
    return new Drawing(
        84, fmt::format("The faces came up {} times", fmt::join(counts, ", ")),
        [=](QPainter& painter, const QRectF& box, const QPalette& palette) {
            constexpr double line = 14;
            const double foot = box.bottom() - line;
            const double perThrow = (foot - line) / std::max(1, std::ranges::max(counts));
            const double width = box.width() / countOf(counts);
            painter.setFont(sans(10));
            painter.setPen(palette.dark().color());
            for (int face = 0; face < countOf(counts); ++face) {
                const double top = foot - counts[face] * perThrow;
                painter.fillRect(QRectF(face * width + 3, top, width - 6, foot - top), colour);
                painter.drawText(QRectF(face * width, 0, width, line), Qt::AlignCenter,
                                 QString::number(counts[face]));
                paintDie(painter, QRectF((face + 0.5) * width - 6, foot + 2, 12, 12),
                         countOf(counts), face + 1);
            }
            const double mean =
                foot - std::reduce(counts.begin(), counts.end()) * perThrow / countOf(counts);
            painter.setPen(QPen(palette.text().color(), 1, Qt::DashLine));
            painter.drawLine(QLineF(0, mean, box.width(), mean));
        });
}

QWidget* surpriseBar(double deviations) {
    constexpr double widest = 4;
    return new Drawing(10, fmt::format("{:.1f} standard deviations", deviations),
                       [=](QPainter& painter, const QRectF& box, const QPalette& palette) {
                           const auto at = [&](double value) {
                               return box.center().x() +
                                      (box.width() / 2 - 5) * std::clamp(value / widest, -1.0, 1.0);
                           };
                           painter.fillRect(QRectF(0, 4.5, box.width(), 1), palette.midlight());
                           painter.fillRect(QRectF(at(-2), 1, at(2) - at(-2), 8), palette.mid());
                           painter.fillRect(QRectF(at(0) - 0.5, 0, 1, 10), palette.dark());
                           painter.setPen(Qt::NoPen);
                           painter.setBrush(palette.link());
                           painter.drawEllipse(QPointF(at(deviations), 5), 4, 4);
                       });
}

LossChart::LossChart(std::function<void(const LossPlot::Block&)> choose)
    : choose_(std::move(choose)) {
    setObjectName("lossChart");
    setAccessibleName(tr("Losses by season and cause"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMouseTracking(true);
}

void LossChart::setRows(const std::vector<LedgerRow>& rows) {
    plot_ = LossPlot(rows);
    update();
}

void LossChart::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    plot_.paint(painter, rect(), plotInkOf(palette()));
}

void LossChart::mouseMoveEvent(QMouseEvent* event) {
    const LossPlot::Block* block = plot_.blockAt(event->position(), rect());
    setCursor(block ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(event->globalPosition().toPoint(),
                       block ? qs(causesText({{block->cause, block->count}})) : "", this);
}

void LossChart::mouseReleaseEvent(QMouseEvent* event) {
    if (const LossPlot::Block* block = plot_.blockAt(event->position(), rect())) choose_(*block);
}

StrengthChart::StrengthChart(StrengthPlot::Names names) : names_(names) {
    setMinimumHeight(110);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Each kingdom's strength over time"));
}

void StrengthChart::setRows(const std::vector<LedgerRow>& rows, const Campaign& state) {
    plot_ = {rows, state};
    update();
}

void StrengthChart::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    plot_.paint(painter, rect(), plotInkOf(palette()), names_);
}

} // namespace periplus::ui
