#include "core/battle/forecast.h"
#include "core/editor/new_worlds.h"
#include "core/game/story.h"
#include "core/odds/sea_odds.h"
#include "tests/benchmark/worlds.h"
#include "ui/press/publish.h"

#include <benchmark/benchmark.h>

namespace periplus::test {
namespace {

/// The yardstick by which targets are scaled from one machine to another.
void aBillionStepsOfPcg32(benchmark::State& timer) {
    pcg32 engine(1);
    while (timer.KeepRunning()) {
        std::uint32_t sum = 0;
        for (int step = 0; step < 1'000'000'000; ++step) sum += engine();
        benchmark::DoNotOptimize(sum);
    }
}
BENCHMARK(aBillionStepsOfPcg32);

void exactStormLosses(benchmark::State& timer) {
    const StormRules rules = library().rules().storm;
    const Exposure exposure{Season::Autumn, Waters::Coastal, static_cast<int>(timer.range(0))};
    while (timer.KeepRunning())
        benchmark::DoNotOptimize(stormRisk(rules, exposure, static_cast<int>(timer.range(1))));
}
BENCHMARK(exactStormLosses)->ArgNames({"ships", "moves"})->Args({200, 60})->Args({20000, 1000});

void forecastOf(benchmark::State& timer, const char* name) {
    constexpr int runs = 2000;
    const auto start = beginFight(library().rules(), library().battle(name));
    while (timer.KeepRunning())
        benchmark::DoNotOptimize(forecast(*start, {}, 1, runs, static_cast<int>(timer.range(0))));
    timer.SetItemsProcessed(runs * timer.iterations());
}
BENCHMARK_CAPTURE(forecastOf, salamis, "salamis")
    ->ArgName("threads")
    ->Arg(1)
    ->Arg(2)
    ->UseRealTime();
BENCHMARK_CAPTURE(forecastOf, mylae, "mylae")->ArgName("threads")->Arg(1)->UseRealTime();
BENCHMARK_CAPTURE(forecastOf, actium, "actium")->ArgName("threads")->Arg(1)->UseRealTime();
BENCHMARK_CAPTURE(forecastOf, hambone, "hambone")->ArgName("threads")->Arg(1)->UseRealTime();

void generateTribans(benchmark::State& timer) {
    WorldPlan plan{.tribans = static_cast<int>(timer.range(0))};
    while (timer.KeepRunning()) {
        ++plan.seed;
        Sandbox().begin(generateWorld(library(), plan));
    }
}
BENCHMARK(generateTribans)->Arg(250)->Arg(1000)->Arg(5000)->UseRealTime();

void play400Seasons(benchmark::State& timer) {
    const Setup& setup = mediterranean(static_cast<int>(timer.range(0)));
    while (timer.KeepRunning()) {
        const Sandbox sandbox;
        sandbox.begin(setup).advance(400);
    }
    timer.counters["tribans"] = setup.world.map.size();
}
BENCHMARK(play400Seasons)->Arg(300)->Arg(3000)->UseRealTime();

void openAfterSeasons(benchmark::State& timer) {
    const Sandbox& sandbox = playedFor(static_cast<int>(timer.range(0)));
    while (timer.KeepRunning()) benchmark::DoNotOptimize(sandbox.open());
    timer.counters["KB/season"] =
        static_cast<double>(file_size(sandbox.path())) / 1024 / static_cast<double>(timer.range(0));
}
BENCHMARK(openAfterSeasons)->Arg(40)->Arg(4000)->UseRealTime();

/// A whole season's moves and battles, undone and redone.
void undoAndRedoAfterSeasons(benchmark::State& timer) {
    Game game = playedFor(static_cast<int>(timer.range(0))).open();
    game.act(action::Ready{});
    while (timer.KeepRunning()) {
        game.undo();
        game.redo();
    }
    game.undo();
}
BENCHMARK(undoAndRedoAfterSeasons)->Arg(40)->Arg(4000)->UseRealTime();

/// A word in most seasons, a rare one, and the first letter of many.
void searchAfter4000Seasons(benchmark::State& timer) {
    const Game game = playedFor(4000).open();
    const std::string words = std::array{"storm ships", "legend", "s"}.at(timer.range(0));
    while (timer.KeepRunning()) benchmark::DoNotOptimize(game.ask(&Annals::search, words, 100));
    timer.SetLabel(words);
}
BENCHMARK(searchAfter4000Seasons)->DenseRange(0, 2)->UseRealTime();

void publish400Seasons(benchmark::State& timer) {
    const Game game = playedFor(400).open();
    const auto format = static_cast<ui::DiaryFormat>(timer.range(0));
    const Sandbox folder;
    while (timer.KeepRunning()) ui::publish(game, {format}, folder.path("diary"));
    timer.SetLabel(nameOf(format));
    timer.counters["MB"] = static_cast<double>(file_size(folder.path("diary"))) / 1e6;
}
BENCHMARK(publish400Seasons)->DenseRange(0, 2)->UseRealTime();

void recallAnyOf4000Seasons(benchmark::State& timer) {
    const Game game = playedFor(4000).open();
    for (int jump = 0; timer.KeepRunning(); ++jump)
        benchmark::DoNotOptimize(game.recall(endOf(game, {1 + jump * 1237 % 4000}).step));
}
BENCHMARK(recallAnyOf4000Seasons)->UseRealTime();

void checkAfterSeasons(benchmark::State& timer) {
    const Game game = playedFor(static_cast<int>(timer.range(0))).open();
    while (timer.KeepRunning()) game.check();
}
BENCHMARK(checkAfterSeasons)->Arg(400)->Arg(4000)->UseRealTime();

} // namespace
} // namespace periplus::test
