#pragma once

#include "core/encounter/encounter.h"

#include <cstdint>

namespace periplus::battle {

/// A hex as one number, laid out so that each direction is a constant step. A ring of land
/// surrounds the board, so a step from any water is still a cell.
using Cell = int;

constexpr int directions = 6;

constexpr int turned(int facing, int sides) {
    return (facing + sides + directions) % directions;
}

constexpr int opposite(int facing) {
    return turned(facing, 3);
}

int distance(Hex a, Hex b);

class Board {
public:
    explicit Board(const Encounter::Board& plan);

    int width() const { return width_; }
    int height() const { return height_; }
    int cells() const { return static_cast<int>(hexes_.size()); }

    bool has(Hex hex) const {
        return hex.column >= 0 && hex.column < width_ && hex.row >= 0 && hex.row < height_;
    }
    Cell cellOf(Hex hex) const { return (hex.column + 1) * stride_ + hex.row - hex.column / 2 + 1; }
    Hex hexOf(Cell cell) const { return hexes_[cell]; }
    bool isWater(Cell cell) const { return terrain_[cell] == Terrain::Water; }
    const std::vector<Cell>& waters() const { return waters_; }

    int step(int facing) const { return steps_[facing]; }
    /// The direction from a cell to its neighbour, or -1 if they are not neighbours.
    int direction(Cell from, Cell to) const;
    int distance(Cell a, Cell b) const { return battle::distance(hexes_[a], hexes_[b]); }

private:
    int width_;
    int height_;
    int stride_;
    std::array<int, directions> steps_;
    std::vector<Hex> hexes_;
    std::vector<Terrain> terrain_;
    std::vector<Cell> waters_;
};

} // namespace periplus::battle
