#include "core/battle/board.h"

#include <algorithm>

namespace periplus::battle {

int distance(Hex a, Hex b) {
    const int across = a.column - b.column;
    const int down = (a.row - a.column / 2) - (b.row - b.column / 2);
    return std::max({std::abs(across), std::abs(down), std::abs(across + down)});
}

Board::Board(const Encounter::Board& plan)
    : width_(plan.width), height_(plan.height), stride_(plan.height + 2),
      steps_{-1, stride_ - 1, stride_, 1, 1 - stride_, -stride_},
      hexes_(static_cast<std::size_t>(width_ + 2) * stride_ + 2),
      terrain_(hexes_.size(), Terrain::Land) {
    for (int column = 0; column < width_; ++column) {
        for (int row = 0; row < height_; ++row) {
            hexes_[cellOf({column, row})] = {column, row};
            terrain_[cellOf({column, row})] = Terrain::Water;
        }
    }
    for (const auto& [hex, is] : plan.terrain) terrain_[cellOf(hex)] = is;
    for (Cell cell = 0; cell < cells(); ++cell)
        if (isWater(cell)) waters_.push_back(cell);
}

int Board::direction(Cell from, Cell to) const {
    const auto* const found = std::ranges::find(steps_, to - from);
    return found == steps_.end() ? -1 : static_cast<int>(found - steps_.begin());
}

} // namespace periplus::battle
