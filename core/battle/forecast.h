#pragma once

#include "core/battle/commander.h"

#include <atomic>

namespace periplus::battle {

using Agents = std::array<Agent, 2>;

/// Plays a copy of the battle to its end. Its dice depend on the seed and the number of the run.
std::unique_ptr<Fight> playOut(const Fight& start, Agents agents, std::int64_t seed, int run = 0);

/// Sums over many runs.
struct BattleForecast {
    int runs = 0;
    std::array<int, 2> wins{};
    int draws = 0;
    std::array<std::int64_t, 2> lost{};        ///< ships out of action at the end, or figures dead
    std::array<std::int64_t, 2> lostForGood{}; ///< less the winner's captured ships

    double mean(std::int64_t sum) const { return runs > 0 ? static_cast<double>(sum) / runs : 0; }
    bool operator==(const BattleForecast&) const = default;
};

/// The answer does not depend on the number of threads. `stop` ends it early, with fewer runs.
BattleForecast forecast(const Fight& start, Agents agents, std::int64_t seed, int runs,
                        int threads = 1, const std::atomic<bool>* stop = nullptr);

} // namespace periplus::battle
