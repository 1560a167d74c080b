#include "core/battle/board.h"

#include <algorithm>

namespace periplus::battle {

Board::Board(const Encounter::Board& plan, Element element)
    : element_(element), width_(plan.width), height_(plan.height), stride_(plan.height + 2),
      steps_{-1, stride_ - 1, stride_, 1, 1 - stride_, -stride_},
      hexes_(static_cast<std::size_t>(width_ + 2) * stride_ + 2), axials_(hexes_.size()),
      terrain_(hexes_.size(), element == Element::Sea ? Terrain::Land : Terrain::Water) {
    for (int column = 0; column < width_; ++column) {
        for (int row = 0; row < height_; ++row) {
            const Cell cell = cellOf({column, row});
            hexes_[cell] = {column, row};
            axials_[cell] = Axial::of({column, row});
            terrain_[cell] = element == Element::Sea ? Terrain::Water : Terrain::Land;
        }
    }
    for (const auto& [hex, is] : plan.terrain) terrain_[cellOf(hex)] = is;
    for (Cell cell = 0; cell < cells(); ++cell)
        if (isPassable(cell)) passable_.push_back(cell);
}

// The longest of the three axes gains one at each step, so only one of the others needs rounding.
int Board::offsetAlong(Axial line, int step, int lean) const {
    const int steps = line.length();
    const auto along = [&](int length) {
        return (2 * (length + steps) * step + steps - int{lean < 0}) / (2 * steps) - step;
    };
    const int across = along(line.across);
    const int down = std::abs(line.across + line.down) == steps
                         ? along(line.across + line.down) - across
                         : along(line.down);
    return across * stride_ + down;
}

int Board::direction(Cell from, Cell to) const {
    const auto* const found = std::ranges::find(steps_, to - from);
    return found == steps_.end() ? -1 : static_cast<int>(found - steps_.begin());
}

} // namespace periplus::battle
