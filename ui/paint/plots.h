#pragma once

// The ledger as charts, for the window and for print.

#include "core/chronicle/ledger.h"

#include <QPainter>

namespace periplus::ui {

struct PlotInk {
    QColor text;
    QColor muted;
    QColor grid;
    QColor ground;
};

/// Seasons along, and a count up.
struct Axes {
    std::vector<Term> terms;
    int most = 1;

    Axes() = default;
    explicit Axes(std::span<const LedgerRow> rows);

    /// Takes a season's id and a count to a point in the box.
    QTransform view(const QRectF& box) const;
    void paint(QPainter& painter, const QRectF& box, const PlotInk& ink) const;
};

/// Each kingdom's strength, season by season.
class StrengthPlot {
public:
    enum class Names { None, Beside };

    StrengthPlot() = default;
    StrengthPlot(std::span<const LedgerRow> rows, const Campaign& state);

    void paint(QPainter& painter, QRectF box, const PlotInk& ink, Names names) const;

private:
    struct Series {
        QString name;
        QColor colour;
        QPolygonF points; ///< season ids and counts
    };

    void paintNames(QPainter& painter, const QRectF& box, const PlotInk& ink) const;

    Axes axes_;
    std::map<KingdomId, Series> series_;
};

/// Losses as stacked bars: one to a season or, in a long campaign, to some years.
class LossPlot {
public:
    struct Block {
        Span seasons;
        Cause cause = Cause::Other;
        int below = 0;
        int count = 0;
    };

    LossPlot() = default;
    explicit LossPlot(std::span<const LedgerRow> rows);

    /// So that several can be compared.
    void shareScaleWith(LossPlot& other);
    void paint(QPainter& painter, const QRectF& box, const PlotInk& ink) const;
    const Block* blockAt(QPointF point, const QRectF& box) const;
    QRectF rectOf(const Block& block, const QRectF& box) const;
    const std::vector<Block>& blocks() const { return blocks_; }

private:
    Axes axes_;
    std::vector<Block> blocks_;
};

} // namespace periplus::ui
