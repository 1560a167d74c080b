#include "app/cli/command.h"
#include "core/editor/new_worlds.h"
#include "db/campaign_file.h"

namespace periplus::cli {
namespace {

Setup worldFor(const Call& call, std::int64_t seed) {
    if (int{call.has("--scenario")} + int{call.has("--generate")} + int{call.has("--azgaar")} != 1)
        refuse("Give one of --scenario, --generate and --azgaar.");
    for (const char* option : {"--kingdoms", "--sea", "--islands"})
        if (call.has(option) && !call.has("--generate")) refuse("{} goes with --generate.", option);
    if (call.has("--scenario") && call.has("--tribans"))
        refuse("--tribans goes with --generate or --azgaar.");
    if (call.has("--scenario")) return call.library.setUp(call.text("--scenario"));
    WorldPlan plan{seed};
    plan.tribans =
        call.number("--tribans", WorldPlan::fewestTribans, limits::tribans, plan.tribans);
    if (call.has("--azgaar"))
        return importAzgaar(call.library, readFile(pathFrom(call.text("--azgaar"))), seed,
                            call.has("--tribans") ? std::optional(plan.tribans) : std::nullopt);
    plan.kingdoms =
        call.number("--kingdoms", 1, limits::kingdoms, std::min(plan.kingdoms, plan.tribans / 15));
    plan.seaPercent =
        call.number("--sea", WorldPlan::leastSea, WorldPlan::mostSea, plan.seaPercent);
    plan.islands = call.number("--islands", 0, 100, plan.islands);
    return generateWorld(call.library, plan);
}

Report start(const Call& call) {
    const std::int64_t seed = call.seed();
    Setup setup = worldFor(call, seed);
    Campaign& state = setup.state;
    state.status().seed = seed;
    state.status().fog = call.has("--fog");
    for (const std::string& name : call.list("--play"))
        state.kingdoms[lookUp(state.kingdoms, name)].player = true;
    db::createStore(pathFrom(call.text("file")),
                    [&](Store& store) { Game::begin(store, call.library.phrases(), setup); });
    return {fmt::format("{} begins in {}, with seed {}.\n", state.status().title,
                        dateText(state.now().date()), state.status().seed),
            {{"title", state.status().title},
             {"year", state.now().year},
             {"season", nameOf(state.now().season)},
             {"seed", state.status().seed}}};
}

} // namespace

Command newCommand() {
    return {
        "new",
        "Start a campaign",
        {fileOption(),
         {"--scenario", "NAME|PATH", "A bundled scenario, or a scenario's file"},
         {"--generate", "", "On a world made from the seed"},
         {"--azgaar", "EXPORT",
          "On a world from Azgaar's Fantasy Map Generator: its full JSON, or its cells GeoJSON"},
         {"--tribans", "N", "About how many, from 40 to 5000"},
         {"--kingdoms", "K", "From 1 to 200; by default, 6"},
         {"--sea", "PERCENT", "From 20 to 85; by default, 55"},
         {"--islands", "N", "From 0, for a few great lands, to 100"},
         {"--seed", "N", "For the dice and the world; by default, a fresh one"},
         {"--fog", "", "With the fog of war"},
         {"--play", "KINGDOM[,…]", "The kingdoms that you command; by default, none"}},
        start};
}

} // namespace periplus::cli
