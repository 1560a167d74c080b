#pragma once

#include <algorithm>

namespace periplus {

/// A whole number from a player's file. Readers refuse one outside its bounds.
template <int Least, int Most>
struct Bounded {
    static constexpr int least = Least;
    static constexpr int most = Most;

    int value = std::max(Least, 0);

    operator int() const { return value; }
};

} // namespace periplus
