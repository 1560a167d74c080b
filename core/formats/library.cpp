#include "core/formats/library.h"

#include "core/formats/geojson.h"
#include "core/formats/toml_files.h"

namespace periplus {

World WorldTexts::read() const {
    return {readMap(map), readRules(rules), readNames(names)};
}

Rules Library::rules() const {
    return readRules(readFile(folder_ / "rules.toml"));
}

Phrases Library::phrases() const {
    return readPhrases(readFile(folder_ / "phrases.toml"));
}

std::vector<std::string> Library::scenarioNames() const {
    std::vector<std::string> names;
    std::error_code error;
    for (const auto& file : std::filesystem::directory_iterator(folder_ / "scenarios", error))
        if (file.path().extension() == ".toml") names.push_back(textOf(file.path().stem()));
    if (error) refuse("Cannot read the scenarios in {}: {}.", textOf(folder_), error.message());
    std::ranges::sort(names);
    return names;
}

Path Library::scenarioPath(const std::string& nameOrPath) const {
    const std::vector<std::string> names = scenarioNames();
    for (const std::string& name : names)
        if (sameWords(name, nameOrPath)) return folder_ / "scenarios" / pathFrom(name + ".toml");
    if (std::error_code error; !std::filesystem::exists(pathFrom(nameOrPath), error))
        refuse(R"("{}" is neither a file nor a bundled scenario ({}).)", nameOrPath,
               listed(names, "or"));
    return pathFrom(nameOrPath);
}

Scenario Library::scenario(const std::string& nameOrPath) const {
    return readScenario(readFile(scenarioPath(nameOrPath)));
}

Setup Library::setUp(const std::string& nameOrPath) const {
    const Path path = scenarioPath(nameOrPath);
    Setup setup{readScenario(readFile(path))};
    // Only a bare name, so that a stranger's scenario cannot read a file from elsewhere.
    const Path map = pathFrom(setup.scenario.map);
    if (map.empty() || map != map.filename())
        refuse("{}: map must name a bundled map, or a .geojson file beside the scenario.",
               textOf(path));
    setup.texts = {readFile(map.extension() == ".geojson" ? path.parent_path() / map
                                                          : (folder_ / "maps" / map) += ".geojson"),
                   readFile(folder_ / "rules.toml"), readFile(folder_ / "names.toml")};
    setup.world = setup.texts.read();
    setup.state = within(textOf(path), [&] { return deploy(setup.scenario, setup.world); });
    return setup;
}

} // namespace periplus
