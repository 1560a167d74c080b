#include "core/dice/stream.h"

#include <random>

namespace periplus {
namespace {

/// PCG's streams resemble each other when they share a seed, so each purpose gets its own.
pcg32 engineFor(std::int64_t seed, Purpose purpose) {
    const auto stream = static_cast<std::uint64_t>(purpose);
    pcg64_once_insecure seeds(static_cast<std::uint64_t>(seed));
    seeds.advance(stream);
    return {seeds(), stream};
}

} // namespace

Stream::Stream(std::int64_t seed, Purpose purpose, std::int64_t drawn)
    : engine_(engineFor(seed, purpose)), drawn_(drawn) {
    engine_.advance(static_cast<std::uint64_t>(drawn));
}

int freshSeed() {
    return static_cast<int>(std::random_device()() % 1'000'000'000U);
}

} // namespace periplus
