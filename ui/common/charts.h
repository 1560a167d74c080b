#pragma once

// The small charts that sit in cards and panes.

#include "core/chronicle/ledger.h"
#include "core/odds/sea_odds.h"
#include "ui/paint/plots.h"

#include <QWidget>

namespace periplus::ui {

/// The chance of each loss above none.
QWidget* lossChart(const Distribution& lost, const QColor& colour);

/// One bar: the first side's wins, draws, delays, and the second side's wins.
QWidget* oddsBar(const BattleOdds& odds, const QColor& first, const QColor& second);

/// A thin bar, filled as far as `value` is of `outOf`.
QWidget* gaugeBar(int value, int outOf, const QColor& colour);

/// How often each face came up, with a line at their mean.
QWidget* facesChart(const std::vector<int>& counts, const QColor& colour);
/// A mark so many standard deviations from the middle, over a band that reaches two.
QWidget* surpriseBar(double deviations);

/// Losses by season and cause. Pointing at a bar tells its figure, and a click chooses it.
class LossChart : public QWidget {
public:
    explicit LossChart(std::function<void(const LossPlot::Block&)> choose);

    void setRows(const std::vector<LedgerRow>& rows);
    const LossPlot& plot() const { return plot_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    std::function<void(const LossPlot::Block&)> choose_;
    LossPlot plot_;
};

class StrengthChart : public QWidget {
public:
    explicit StrengthChart(StrengthPlot::Names names = StrengthPlot::Names::None);

    void setRows(const std::vector<LedgerRow>& rows, const Campaign& state);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    StrengthPlot::Names names_;
    StrengthPlot plot_;
};

} // namespace periplus::ui
