#pragma once

// The small charts that sit in cards and panes.

#include "core/chronicle/ledger.h"
#include "core/odds/sea_odds.h"

#include <QWidget>

namespace periplus::ui {

/// The chance of each loss above none.
QWidget* lossChart(const Distribution& lost, const QColor& colour);

/// One bar: the first side's wins, draws, delays, and the second side's wins.
QWidget* oddsBar(const BattleOdds& odds, const QColor& first, const QColor& second);

/// A thin bar, filled as far as `value` is of `outOf`.
QWidget* gaugeBar(int value, int outOf, const QColor& colour);

/// Each kingdom's strength, season by season.
class StrengthChart : public QWidget {
public:
    StrengthChart();

    void setRows(const std::vector<LedgerRow>& rows, const Campaign& state);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Series {
        QColor colour;
        QPolygonF points; ///< season ids and counts
    };

    std::map<KingdomId, Series> series_;
    Term first_;
    Term last_;
    int most_ = 0;
};

} // namespace periplus::ui
