#include "app/cli/command.h"
#include "db/campaign_file.h"

namespace periplus::cli {
namespace {

Report start(const Call& call) {
    Setup setup = call.library.setUp(call.text("--scenario"));
    Campaign& state = setup.state;
    state.status().seed = call.seed();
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
    return {"new",
            "Start a campaign",
            {fileOption(),
             {"--scenario", "NAME|PATH", "A bundled scenario, or a TOML file", Option::Required},
             {"--seed", "N", "For the dice; by default, a fresh one"},
             {"--fog", "", "With the fog of war"},
             {"--play", "KINGDOM[,…]", "The kingdoms that you command; by default, none"}},
            start};
}

} // namespace periplus::cli
