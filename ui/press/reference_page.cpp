#include "ui/press/reference_page.h"

#include "core/base/algorithm.h"
#include "ui/paint/ink.h"

#include <numeric>

namespace periplus::ui {
namespace {

constexpr double gutter = 22;

/// Measures a passage, and also draws it if `draws`. Returns its height.
double setPassage(Pages& pages, const battle::Passage& passage, QPointF corner, double width,
                  int size, bool draws) {
    double height = 0;
    const auto set = [&](const std::string& text, const QFont& font, double left, double room) {
        const double needed = pages.heightOf(qs(text), font, room);
        if (draws)
            pages.put({corner + QPointF(left, height), QSizeF(room, needed)}, qs(text), font);
        return needed;
    };
    height += set(passage.heading, sans(size + 1, QFont::Bold), 0, width) + 1;
    height += set(passage.text, sans(size), 0, width) + 3;

    // Each column is at least as wide as its longest entry, but for the last, which wraps.
    std::vector<double> shares(passage.table.empty() ? 0 : passage.table[0].size());
    for (const auto& row : passage.table)
        for (std::size_t cell = 0; cell < row.size(); ++cell)
            shares[cell] =
                std::max(shares[cell], 12 + QFontMetricsF(sans(size - 1, QFont::DemiBold))
                                                .horizontalAdvance(qs(row[cell])));
    const double whole = std::accumulate(shares.begin(), shares.end(), 0.0);
    for (const auto& row : passage.table) {
        double left = 0;
        double tallest = 0;
        for (std::size_t cell = 0; cell < row.size(); ++cell) {
            const double room =
                cell + 1 == row.size() ? width - left : shares[cell] * std::max(1.0, width / whole);
            tallest = std::max(
                tallest,
                set(row[cell],
                    sans(size - 1, &row == passage.table.data() ? QFont::DemiBold : QFont::Normal),
                    left, room));
            left += room;
        }
        height += tallest + 3;
        pages.painter().setPen(QPen(Qt::lightGray, 0.5));
        if (draws)
            pages.painter().drawLine(corner + QPointF(0, height - 1.5),
                                     corner + QPointF(width, height - 1.5));
    }
    return height + 1.0 * size;
}

/// Returns whether it fits.
bool setColumns(Pages& pages, const std::vector<battle::Passage>& passages, int size, bool draws) {
    const QRectF room = pages.rest();
    const double width = (room.width() - gutter) / 2;
    double half = 0;
    for (const battle::Passage& passage : passages)
        half += setPassage(pages, passage, {}, width, size, false) / 2;
    QPointF corner = room.topLeft();
    for (const battle::Passage& passage : passages) {
        const double height = setPassage(pages, passage, corner, width, size, false);
        const bool isFull =
            corner.y() + height > room.bottom() || corner.y() + height / 2 > room.top() + half;
        if (isFull && corner.x() == room.left())
            corner = room.topLeft() + QPointF(width + gutter, 0);
        if (draws) setPassage(pages, passage, corner, width, size, true);
        corner.ry() += height;
    }
    return corner.y() <= room.bottom();
}

} // namespace

void writeReference(Pages& pages, const Layout& layout) {
    constexpr int largest = 14;
    constexpr int smallest = 6;
    pages.write(layout.ruleset.title, serif(24), 0);
    pages.write(
        capitalised(layout.tabletop.credit) +
            ". The words are ours, and the numbers are this campaign's, with any house rules.",
        serif(14, true), 10);
    int size = largest;
    while (size > smallest && !setColumns(pages, layout.tabletop.reference, size, false)) --size;
    setColumns(pages, layout.tabletop.reference, size, true);
}

} // namespace periplus::ui
