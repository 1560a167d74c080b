#pragma once

#include "core/dice/dice.h"
#include "core/dice/stream.h"

namespace periplus {

/// Faces from a seed and a counter. It keeps no record, so it also serves rollouts.
class SeededDice final : public Dice {
public:
    explicit SeededDice(std::int64_t seed, std::int64_t drawn = 0)
        : stream_(seed, Purpose::Dice, drawn) {}

    int face(const Die& die) override { return 1 + stream_.below(die.sides); }
    std::int64_t drawn() const { return stream_.drawn(); }

private:
    Stream stream_;
};

} // namespace periplus
