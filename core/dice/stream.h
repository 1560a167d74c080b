#pragma once

#include <pcg_random.hpp>

#include <cstdint>
#include <utility>
#include <vector>

namespace periplus {

/// Each use of chance has a stream of its own, so that none can disturb or foresee another.
enum class Purpose { Dice, Lots, Choices, Wording };

/// Numbers that depend on a seed, a purpose and a count of draws, and not on the compiler.
class Stream {
public:
    Stream(std::int64_t seed, Purpose purpose, std::int64_t drawn = 0);

    /// From 0 to `bound` - 1, in exactly one draw.
    int below(int bound) {
        ++drawn_;
        return static_cast<int>((std::uint64_t{engine_()} * static_cast<unsigned>(bound)) >> 32U);
    }

    template <class T>
    void shuffle(std::vector<T>& items) {
        for (int left = static_cast<int>(items.size()); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

    std::int64_t drawn() const { return drawn_; }

private:
    pcg32 engine_;
    std::int64_t drawn_;
};

/// A seed for a player who names none. It is short enough to write down.
int freshSeed();

} // namespace periplus
