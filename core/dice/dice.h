#pragma once

#include "core/dice/notation.h"
#include "core/dice/roll.h"

#include <algorithm>
#include <vector>

namespace periplus {

/// Where a rule gets its dice. The rule cannot tell whether the faces come from a seed, from the
/// player, or from a walk through every outcome.
class Dice {
public:
    Dice() = default;
    Dice(const Dice&) = delete;
    Dice& operator=(const Dice&) = delete;
    virtual ~Dice() = default;

    virtual int face(const Die& die) = 0;

    /// Whether the first of two like dice is the higher. A tie is thrown again.
    virtual bool contest(const Die& first, const Die& second) {
        while (true) {
            const int ours = face(first);
            if (const int theirs = face(second); ours != theirs) return ours > theirs;
        }
    }

    /// Throws one die and returns what `meaningOf(face)` makes of it.
    template <class Meaning>
    auto read(Die die, Meaning meaningOf) {
        for (int f = 2; f <= std::min(die.sides, Die::mostAlikeFaces); ++f)
            if (meaningOf(f) == meaningOf(f - 1)) die.alike |= std::uint64_t{1} << f;
        return meaningOf(face(die));
    }

    /// Whether a die shows `least` or more, after its modifier. With `naturals`, its highest face
    /// always does and its lowest never.
    bool reaches(Die die, int least, bool naturals = false) {
        const int needed =
            naturals ? std::clamp(least - die.modifier, 2, die.sides) : least - die.modifier;
        die.alike = needed > 0 && needed <= Die::mostAlikeFaces ? ~(std::uint64_t{1} << needed)
                                                                : ~std::uint64_t{0};
        return face(die) >= needed;
    }

    bool check(RollKind kind, const Chance& chance, int column = 0) {
        return read({kind, chance.sides, column}, [&](int f) { return chance.includes(f); });
    }

    /// Reads a table with one entry for each face.
    template <class T>
    T lookUp(RollKind kind, const std::vector<T>& table, int column = 0) {
        return read({kind, static_cast<int>(table.size()), column},
                    [&](int f) { return table[f - 1]; });
    }

    int sum(RollKind kind, const Amount& amount, int column = 0, int modifier = 0) {
        int total = amount.plus;
        for (int i = 0; i < amount.dice; ++i) total += face({kind, amount.sides, column, modifier});
        return total;
    }

    /// A diced loss, which stops at what is there.
    int loss(RollKind kind, const Amount& amount, int most) {
        return std::clamp(sum(kind, amount), 0, most);
    }
};

} // namespace periplus
