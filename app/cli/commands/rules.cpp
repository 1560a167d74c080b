#include "app/cli/command.h"
#include "core/formats/toml_files.h"
#include "core/formats/toml_writer.h"
#include "core/game/amendments.h"

namespace periplus::cli {
namespace {

Report exportRules(const Call& call) {
    writeFile(pathFrom(call.text("-o")), writeRules(call.openGame().rules()));
    return {fmt::format("Wrote {}.\n", call.text("-o")), {{"path", call.text("-o")}}};
}

Report applyRules(const Call& call) {
    Game game = call.openGame();
    const std::vector<std::string> keys =
        changeRules(game, readHouseRules(readFile(pathFrom(call.text("path"))), game.rules()));
    return {keys.empty() ? "No number changed.\n" : fmt::format("Changed {}.\n", listed(keys)),
            {{"changed", keys}}};
}

Report rollTable(const Call& call) {
    Game game = call.openGame();
    const std::string sentence = rollOwnTable(game, call.text("table"));
    return {sentence + '\n', {{"text", sentence}}};
}

} // namespace

Command rulesCommand() {
    return {"rules",
            "A campaign's house rules",
            {},
            {},
            {{"export",
              "Write every rule in force, as TOML",
              {fileOption(), {"-o,--output", "PATH", "The file to write", Option::Required}},
              exportRules},
             {"apply",
              "Change the rules that a file names",
              {fileOption(), {"path", "PATH", "House rules, as TOML", Option::Required}},
              applyRules},
             {"roll",
              "Roll one of your own tables into the diary",
              {fileOption(), {"table", "TABLE", "Its name under [tables]", Option::Required}},
              rollTable}}};
}

} // namespace periplus::cli
