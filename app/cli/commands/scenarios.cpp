#include "app/cli/command.h"

namespace periplus::cli {
namespace {

Report listScenarios(const Call& call) {
    Report report{"", {{"campaigns", Json::array()}}};
    for (const std::string& name : call.library.scenarioNames()) {
        const Scenario scenario = call.library.scenario(name);
        std::vector<std::string> kingdoms;
        for (const Scenario::Power& power : scenario.kingdoms) kingdoms.push_back(power.name);
        report.text += fmt::format("{:<10} {}, from {}: {}\n", name, scenario.title,
                                   yearText(scenario.year), listed(kingdoms));
        report.json["campaigns"].push_back({{"name", name},
                                            {"title", scenario.title},
                                            {"summary", scenario.summary},
                                            {"year", scenario.year.value},
                                            {"kingdoms", kingdoms}});
    }
    for (const std::string& name : call.library.battleNames()) {
        const Encounter encounter = call.library.battle(name);
        report.text +=
            fmt::format("{:<10} {}, a battle under {}\n", name, encounter.name, encounter.rules);
        report.json["battles"].push_back(
            {{"name", name}, {"title", encounter.name}, {"rules", encounter.rules}});
    }
    return report;
}

} // namespace

Command scenariosCommand() {
    return {"scenarios", "List the bundled campaigns and battles", {}, listScenarios};
}

} // namespace periplus::cli
