// Not timings: whether the computer's worlds stay alive, and its wars fair.

#include "core/base/algorithm.h"
#include "core/campaign/realm.h"
#include "tests/support/playout.h"
#include "tests/support/sandbox.h"

#include <benchmark/benchmark.h>

namespace periplus::test {
namespace {

/// Of the land Tribans.
double largestShareIn(const Setup& setup) {
    int largest = 0;
    for (const KingdomId kingdom : livingKingdoms(setup.state))
        largest = std::max(largest, countOf(landsOf(setup.state, kingdom)));
    return largest / static_cast<double>(std::ranges::count_if(setup.world.map, &Triban::isLand));
}

/// Means over 20 seeds, for the twenty years that end with the argument's.
void middleSeaToYear(benchmark::State& timer) {
    constexpr int seeds = 20;
    auto& counts = timer.counters;
    for (int seed = 1; timer.KeepRunning(); ++seed) {
        Setup setup = scenario("middle-sea", seed);
        playOut(setup.world, setup.state, 4 * (static_cast<int>(timer.range(0)) - 20));
        const std::vector<Event> events = playOut(setup.world, setup.state, 80);
        const auto count = [&](const char* name, std::initializer_list<EventKind> kinds) {
            counts[name].value += countIn(events, kinds) / double{seeds};
        };
        count("wars", {CourtEvent::WarDeclared, ChanceEvent::Seceded, ChanceEvent::Invasion});
        count("sea_battles", {BattleEvent::Victory, BattleEvent::Upset, BattleEvent::Draw});
        count("land_battles", {LandEvent::FieldWon, LandEvent::FieldUpset, LandEvent::FieldDrawn});
        count("landings", {VoyageEvent::Invaded});
        count("conquests", {LandEvent::Taken, LandEvent::Subdued, ChanceEvent::BorderConquered});
        count("successions", {CourtEvent::Succeeded});
        counts["states"].value += countOf(livingKingdoms(setup.state)) / double{seeds};
        counts["largest"].value += largestShareIn(setup) / seeds;
        counts["largest_ever"].value =
            std::max(counts["largest_ever"].value, largestShareIn(setup));
    }
}
BENCHMARK(middleSeaToYear)->DenseRange(20, 100, 20)->Arg(50)->Iterations(20);

/// Over 400 seeds, of 60 years at most.
void whoWins(benchmark::State& timer, const char* name) {
    for (int seed = 1; timer.KeepRunning(); ++seed) {
        Setup setup = scenario(name, seed);
        while (!setup.state.status().winner && setup.state.status().years <= 60)
            playOut(setup.world, setup.state, 4);
        const Kingdom* winner = setup.state.kingdoms.find(setup.state.status().winner);
        ++timer.counters[winner ? winner->name : "nobody"].value;
        timer.counters["years"].value += setup.state.status().years / 400.0;
    }
}
BENCHMARK_CAPTURE(whoWins, punic, "punic")->Iterations(400);
BENCHMARK_CAPTURE(whoWins, aegean, "aegean")->Iterations(400);
} // namespace

} // namespace periplus::test
