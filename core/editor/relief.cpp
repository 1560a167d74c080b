#include "core/editor/relief.h"

#include "core/base/algorithm.h"

#include <queue>

#include <array>
#include <map>
#include <ranges>

namespace periplus {
namespace {

/// From 0 to 1, by SplitMix64's mixing, so that a seed gives one world everywhere.
double latticeValue(std::int64_t seed, std::int64_t x, std::int64_t y) {
    auto bits = static_cast<std::uint64_t>(seed) * 0x9e3779b97f4a7c15 +
                static_cast<std::uint64_t>(x) * 0xd1b54a32d192ed03 +
                static_cast<std::uint64_t>(y) * 0xabc98388fb8fac03;
    bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27U) * 0x94d049bb133111eb;
    return static_cast<double>(bits >> 11U) * 0x1p-53;
}

double noise(std::int64_t seed, Point at) {
    const auto x = static_cast<std::int64_t>(std::floor(at.x));
    const auto y = static_cast<std::int64_t>(std::floor(at.y));
    const auto blend = [](double a, double b, double share) {
        return a + (b - a) * share * share * (3 - 2 * share);
    };
    const auto row = [&](std::int64_t down) {
        return blend(latticeValue(seed, x, down), latticeValue(seed, x + 1, down),
                     at.x - std::floor(at.x));
    };
    return blend(row(y), row(y + 1), at.y - std::floor(at.y));
}

/// Octaves from one wavelength down to another, each turned against the last to hide the lattice.
double fractal(std::int64_t seed, Point at, double longest, double shortest) {
    double sum = 0;
    double weights = 0;
    double weight = 1;
    for (int octave = 0; longest >= shortest || octave == 0; ++octave) {
        sum += weight * noise(seed * 64 + octave, {at.x / longest, at.y / longest});
        weights += weight;
        weight *= 0.56;
        longest /= 2;
        at = {0.8 * at.x - 0.6 * at.y, 0.6 * at.x + 0.8 * at.y};
    }
    return sum / weights;
}

} // namespace

template <class Visit>
void Relief::forEachNeighbour(int cell, Visit visit) const {
    if (cell % columns_ > 0) visit(cell - 1);
    if (cell % columns_ < columns_ - 1) visit(cell + 1);
    if (cell >= columns_) visit(cell - columns_);
    if (cell + columns_ < size()) visit(cell + columns_);
}

template <class Enters>
void Relief::spread(std::vector<int>& queue, Enters enters) const {
    for (std::size_t next = 0; next != queue.size();) {
        const int cell = queue[next++];
        forEachNeighbour(cell, [&](int other) {
            if (enters(cell, other)) queue.push_back(other);
        });
    }
}

Relief::Relief(const Plan& plan)
    : plan_(plan), columns_(static_cast<int>(plan.width / plan.step) + 1),
      rows_(static_cast<int>(plan.height / plan.step) + 1),
      heights_(static_cast<std::size_t>(columns_) * rows_) {
    // 1. Noise, bent by more noise, and sloping away at the edges.
    plan_.seed %= std::int64_t{1} << 48U;
    const double margin = std::min(0.14 * plan.height, 25 * plan.step);
    for (int cell = 0; cell < size(); ++cell) {
        const Point at = pointOf(cell);
        const auto bend = [&](int axis) {
            return plan.landmass *
                   (fractal(4 * plan_.seed + axis, at, plan.landmass, plan.landmass / 2) - 0.5);
        };
        const int inset = std::min({cell % columns_, columns_ - 1 - cell % columns_,
                                    cell / columns_, rows_ - 1 - cell / columns_});
        // The slope is wider in some places, or the coasts would follow the frame.
        const double slope =
            margin *
            std::clamp(1.3 + 7 * (fractal(4 * plan_.seed + 7, at, 3 * margin, 4 * plan.step) - 0.5),
                       0.4, 3.0);
        const double edge = std::max(0.0, 1 - inset * plan.step / slope);
        heights_[cell] = inset == 0 ? -1
                                    : fractal(4 * plan_.seed, {at.x + bend(1), at.y + bend(2)},
                                              plan.landmass, 1.5 * plan.step) -
                                          0.45 * edge * edge;
    }

    // 2. The sea rises until it has its share. Hollows that it cannot reach stay land.
    double low = -0.5;
    double high = 1;
    for (int halving = 0; halving < 12; ++halving) {
        const std::vector<bool> sea = seaBelow((low + high) / 2);
        (static_cast<double>(std::count(sea.begin(), sea.end(), true)) < plan.seaShare * size()
             ? low
             : high) = (low + high) / 2;
    }
    const std::vector<bool> sea = seaBelow(high);
    constexpr double least = 1e-4;
    for (int cell = 0; cell < size(); ++cell)
        heights_[cell] = sea[cell] ? std::min(-least, heights_[cell] - high)
                                   : std::max(least, std::abs(heights_[cell] - high));
}

std::vector<bool> Relief::seaBelow(double level) const {
    std::vector<bool> sea(size());
    sea[0] = true;
    std::vector queue{0};
    spread(queue, [&](int, int to) { return !sea[to] && (sea[to] = heights_[to] < level); });
    return sea;
}

Point Relief::pointOf(int cell) const {
    const int row = cell / columns_;
    return {(cell % columns_ - (columns_ - 1) / 2.0) * plan_.step,
            (row - (rows_ - 1) / 2.0) * plan_.step};
}

double Relief::wetnessOf(int cell) const {
    return fractal(4 * plan_.seed + 3, pointOf(cell), 40 * plan_.step, 20 * plan_.step);
}

/// An even edge runs east from the cell of half its number, and an odd one south.
Point Relief::crossing(int edge) const {
    const int from = edge / 2;
    const int to = from + (edge % 2 == 0 ? 1 : columns_);
    const double share = std::clamp(heights_[from] / (heights_[from] - heights_[to]), 0.08, 0.92);
    const Point at = pointOf(from);
    return edge % 2 == 0 ? Point{at.x + share * plan_.step, at.y}
                         : Point{at.x, at.y + share * plan_.step};
}

// Marching squares. Going clockwise round a square, each step into the sea is joined to the next
// step out of it, so land that meets at a corner is one piece.
Shape Relief::coastline() const {
    std::map<int, int> onward;
    for (int cell = 0; cell + columns_ + 1 < size(); ++cell) {
        if (cell % columns_ == columns_ - 1) continue;
        const std::array corners{cell, cell + 1, cell + columns_ + 1, cell + columns_};
        const std::array edges{2 * cell, 2 * (cell + 1) + 1, 2 * (cell + columns_), 2 * cell + 1};
        for (int side = 0; side < 4; ++side) {
            if (!isLand(corners[side]) || isLand(corners[(side + 1) % 4])) continue;
            int out = side + 1;
            while (!isLand(corners[(out + 1) % 4])) ++out;
            onward[edges[side]] = edges[out % 4];
        }
    }
    Shape land;
    while (!onward.empty()) {
        Line ring;
        for (int edge = onward.begin()->first; onward.contains(edge);
             edge = onward.extract(edge).mapped())
            ring.push_back(crossing(edge));
        ring.push_back(ring.front());
        land.push_back({std::move(ring)});
    }
    return land;
}

std::vector<int> Relief::stepsToCoast() const {
    std::vector<int> steps(size());
    std::vector<int> queue;
    for (int cell = 0; cell < size(); ++cell) {
        forEachNeighbour(cell,
                         [&](int other) { steps[cell] |= int{isLand(other) != isLand(cell)}; });
        if (steps[cell] == 1) queue.push_back(cell);
    }
    spread(queue,
           [&](int from, int to) { return steps[to] == 0 && (steps[to] = steps[from] + 1) > 0; });
    return steps;
}

std::vector<int> Relief::landmassSizes() const {
    std::vector<int> sizes(size());
    for (int cell = 0; cell < size(); ++cell) {
        if (!isLand(cell) || sizes[cell] > 0) continue;
        std::vector mass{cell};
        sizes[cell] = 1;
        spread(mass, [&](int, int to) { return isLand(to) && sizes[to]++ == 0; });
        for (const int member : mass) sizes[member] = countOf(mass);
    }
    return sizes;
}

// The sea floods the land, lowest first, and each cell drains to the one that flooded it.
std::vector<Line> Relief::rivers(int leastCells) const {
    std::vector<int> drain(size(), -1);
    std::vector<int> order;
    std::priority_queue<std::pair<double, int>> shore;
    const auto flood = [&](int from) {
        forEachNeighbour(from, [&](int to) {
            if (!isLand(to) || drain[to] >= 0) return;
            drain[to] = from;
            order.push_back(to);
            shore.emplace(-heights_[to], to);
        });
    };
    for (int cell = 0; cell < size(); ++cell)
        if (!isLand(cell)) flood(cell);
    while (!shore.empty()) {
        const int cell = shore.top().second;
        shore.pop();
        flood(cell);
    }

    std::vector<int> flow(size(), 1);
    std::vector<int> source(size(), -1);
    std::vector<int> mouths;
    for (const int cell : order | std::views::reverse) {
        const int below = drain[cell];
        flow[below] += flow[cell];
        if (source[below] < 0 || flow[cell] > flow[source[below]]) source[below] = cell;
        if (!isLand(below) && flow[cell] >= leastCells) mouths.push_back(cell);
    }
    std::ranges::stable_sort(mouths, std::greater(), [&](int cell) { return flow[cell]; });
    std::vector<Line> lines;
    for (const int mouth : mouths) {
        Line& line = lines.emplace_back(1, pointOf(drain[mouth]));
        for (int cell = mouth; cell >= 0 && flow[cell] * 8 >= leastCells; cell = source[cell])
            line.push_back(pointOf(cell));
    }
    return lines;
}

} // namespace periplus
