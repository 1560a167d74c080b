#pragma once

#include "core/encounter/encounter.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace periplus::battle {

/// A hex as one number, laid out so that each direction is a constant step. An impassable ring
/// surrounds the board, so a step from any hex is still a cell.
using Cell = int;

constexpr int directions = 6;

constexpr int turned(int facing, int sides) {
    return (facing + sides + directions) % directions;
}

constexpr int opposite(int facing) {
    return turned(facing, 3);
}

/// A hex, or a shift, on axes along which a shift is the same from every hex.
struct Axial {
    int across = 0;
    int down = 0;

    static constexpr Axial of(Hex hex) { return {hex.column, hex.row - hex.column / 2}; }
    Axial operator-(Axial other) const { return {across - other.across, down - other.down}; }
    int length() const {
        return std::max({std::abs(across), std::abs(down), std::abs(across + down)});
    }

    /// As it would be if that facing were north.
    Axial seenFacing(int facing) const {
        const int third = -across - down;
        const std::array<Axial, directions> turns{{{across, down},
                                                   {-third, -across},
                                                   {down, third},
                                                   {-across, -down},
                                                   {third, across},
                                                   {-down, -third}}};
        return turns[facing];
    }
    /// In the wedge that north and its two neighbours span.
    bool isAhead() const { return down <= 0 && across + down <= 0; }
};

inline int distance(Hex a, Hex b) {
    return (Axial::of(a) - Axial::of(b)).length();
}

class Board {
public:
    /// Where the plan gives no terrain, there is open water or open ground.
    Board(const Encounter::Board& plan, Element element);

    Element element() const { return element_; }

    int width() const { return width_; }
    int height() const { return height_; }
    int cells() const { return static_cast<int>(hexes_.size()); }

    bool has(Hex hex) const {
        return hex.column >= 0 && hex.column < width_ && hex.row >= 0 && hex.row < height_;
    }
    Cell cellOf(Hex hex) const { return (hex.column + 1) * stride_ + hex.row - hex.column / 2 + 1; }
    Hex hexOf(Cell cell) const { return hexes_[cell]; }
    Terrain terrain(Cell cell) const { return terrain_[cell]; }
    /// By ships in a sea battle, and by some troops in a land battle.
    bool isPassable(Cell cell) const {
        return (terrain_[cell] == Terrain::Water) == (element_ == Element::Sea);
    }
    const std::vector<Cell>& passable() const { return passable_; }

    int step(int facing) const { return steps_[facing]; }
    /// The direction from a cell to its neighbour, or -1 if they are not neighbours.
    int direction(Cell from, Cell to) const;
    Axial shift(Cell from, Cell to) const { return axials_[to] - axials_[from]; }
    int distance(Cell a, Cell b) const { return shift(a, b).length(); }

    /// Whether `blocks(cell)` for some hex between two others. A line along a hexside is blocked
    /// only if both hexes block it.
    template <class Blocks>
    bool isScreened(Cell from, Cell to, Blocks blocks) const {
        const Axial line = shift(from, to);
        for (int step = 1, steps = line.length(); step < steps; ++step)
            if (blocks(from + offsetAlong(line, step, 1)) &&
                blocks(from + offsetAlong(line, step, -1)))
                return true;
        return false;
    }

private:
    /// To the hex that is some steps along a line. `lean` settles a tie one way or the other.
    int offsetAlong(Axial line, int step, int lean) const;

    Element element_;
    int width_;
    int height_;
    int stride_;
    std::array<int, directions> steps_;
    std::vector<Hex> hexes_;
    std::vector<Axial> axials_;
    std::vector<Terrain> terrain_;
    std::vector<Cell> passable_;
};

} // namespace periplus::battle
