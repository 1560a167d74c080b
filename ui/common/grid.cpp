#include "ui/common/grid.h"

#include "core/base/algorithm.h"
#include "ui/paint/ink.h"

#include <QPainter>

namespace periplus::ui {
namespace {

enum class Mark { None, Heading, Column, Hit };

struct Cell {
    QString text;
    Mark mark = Mark::None;
};

/// A small table of text. Its first column is narrow, and the rest share the width.
class Grid : public QWidget {
public:
    Grid(std::vector<std::vector<Cell>> rows, Qt::Alignment alignment, const QString& name)
        : rows_(std::move(rows)), alignment_(alignment | Qt::AlignVCenter) {
        setFixedHeight(rowHeight * countOf(rows_));
        setAccessibleName(name);
        QStringList words;
        for (const auto& cells : rows_)
            for (const Cell& cell : cells) words << cell.text;
        setAccessibleDescription(words.join(", "));
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        const QColor accent = palette().highlight().color();
        double y = 0;
        for (const auto& cells : rows_) {
            double x = 0;
            for (const Cell& cell : cells) {
                const bool first = &cell == &cells.front();
                const QRectF box(
                    x, y, first ? firstWidth_ : (width() - firstWidth_) / (countOf(cells) - 1),
                    rowHeight);
                if (cell.mark == Mark::Column)
                    painter.fillRect(box, mix(palette().base().color(), accent, 0.2));
                if (cell.mark == Mark::Hit) painter.fillRect(box, accent);
                QPalette::ColorRole ink =
                    cell.mark == Mark::Heading ? QPalette::Dark : QPalette::Text;
                if (cell.mark == Mark::Hit) ink = QPalette::HighlightedText;
                painter.setPen(palette().color(ink));
                painter.setFont(
                    sans(12, cell.mark >= Mark::Column ? QFont::DemiBold : QFont::Normal));
                painter.drawText(box, static_cast<int>(first ? Qt::AlignCenter : alignment_),
                                 cell.text);
                x += box.width();
            }
            y += rowHeight;
        }
    }

private:
    static constexpr int rowHeight = 18;

    std::vector<std::vector<Cell>> rows_;
    Qt::Alignment alignment_;
    double firstWidth_ =
        alignment_.testFlag(Qt::AlignLeft) ? 58 : 40; ///< which may hold a run of cards
};

} // namespace

QWidget* rollGrid(const RollTable& table, int face) {
    std::vector<std::vector<Cell>> rows;
    for (const RollTable::Row& row : table.rows) {
        const bool hit = row.includes(face);
        rows.push_back({{qs(row.faces(table.sides())), hit ? Mark::Hit : Mark::Heading},
                        {qs(capitalised(row.meaning)), hit ? Mark::Hit : Mark::None}});
    }
    return new Grid(std::move(rows), Qt::AlignLeft, qs(table.title));
}

QWidget* battleGrid(const BattleTable& rules, int column, int face) {
    std::vector<std::vector<Cell>> rows(rules.rows.size() + 1);
    for (int row = 0; row < countOf(rows); ++row) {
        rows[row].push_back({row == 0 ? "D10" : QString::number(row), Mark::Heading});
        for (int i = 0; i < countOf(rules.ratios); ++i) {
            Mark mark = row == 0 ? Mark::Heading : Mark::None;
            if (i == column) mark = row > 0 && row == face ? Mark::Hit : Mark::Column;
            rows[row].push_back(
                {qs(row == 0 ? ratioText(rules.ratios[i]) : rules.rows[row - 1][i].text()), mark});
        }
    }
    return new Grid(std::move(rows), Qt::AlignHCenter, QWidget::tr("The battle table"));
}

} // namespace periplus::ui
