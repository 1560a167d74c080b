#include "core/world/builder/lattice.h"

#include <algorithm>
#include <limits>

namespace periplus {

Lattice::Lattice(Point topLeft, Point bottomRight, double spacing)
    : origin_(topLeft), unit_{spacing / (2 * std::numbers::sqrt3), spacing / 2},
      columns_(static_cast<int>((bottomRight.x - topLeft.x) / (3 * unit_.x)) + 3),
      rows_(static_cast<int>((bottomRight.y - topLeft.y) / spacing) + 3) {}

Point Lattice::at(int across, int down) const {
    return {origin_.x + across * unit_.x, origin_.y + down * unit_.y};
}

std::vector<Line> Lattice::edges() const {
    std::vector<Line> edges;
    for (int column = 0; column < columns_; ++column) {
        for (int row = 0; row < rows_; ++row) {
            const int x = 3 * column;
            const int y = 2 * row + column % 2;
            // The upper three sides. The hexes below draw the others.
            edges.push_back({at(x - 2, y), at(x - 1, y - 1), at(x + 1, y - 1), at(x + 2, y)});
        }
    }
    return edges;
}

int Lattice::hexAt(Point point) const {
    const int left = static_cast<int>((point.x - origin_.x) / (3 * unit_.x));
    int nearest = 0;
    double least = std::numeric_limits<double>::max();
    for (const int column : {left, left + 1}) {
        const double down = (point.y - origin_.y) / unit_.y - column % 2;
        const int row = std::max(0, static_cast<int>(std::lround(down / 2)));
        const double away = distance(point, at(3 * column, 2 * row + column % 2));
        if (away < least) nearest = row * columns_ + column;
        least = std::min(least, away);
    }
    return nearest;
}

} // namespace periplus
