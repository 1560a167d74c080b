#include "core/formats/library.h"

#include "core/formats/encounter_files.h"
#include "core/formats/geojson.h"
#include "core/formats/toml_files.h"

namespace periplus {

World WorldTexts::read() const {
    return {readMap(map), readRules(rules), readNames(names)};
}

Rulebook Library::rules() const {
    return readRules(rulesText());
}

Phrases Library::phrases() const {
    return readPhrases(readFile(folder_ / "phrases.toml"));
}

std::vector<std::string> Library::namesOn(const Shelf& shelf) const {
    const Path folder = folder_ / fmt::format("{}s", shelf.kind);
    std::vector<std::string> names;
    std::error_code error;
    for (const auto& file : std::filesystem::directory_iterator(folder, error))
        if (file.path().extension() == shelf.extension) names.push_back(textOf(file.path().stem()));
    if (error) refuse("Cannot read {}: {}.", textOf(folder), error.message());
    std::ranges::sort(names);
    return names;
}

Path Library::find(const Shelf& shelf, const std::string& nameOrPath) const {
    const std::vector<std::string> names = namesOn(shelf);
    for (const std::string& name : names)
        if (sameWords(name, nameOrPath))
            return folder_ / pathFrom(fmt::format("{}s/{}{}", shelf.kind, name, shelf.extension));
    if (std::error_code error; !std::filesystem::exists(pathFrom(nameOrPath), error))
        refuse(R"("{}" is neither a file nor a bundled {} ({}).)", nameOrPath, shelf.kind,
               listed(names, "or"));
    return pathFrom(nameOrPath);
}

std::vector<std::string> Library::scenarioNames() const {
    return namesOn(scenarios);
}

std::vector<std::string> Library::battleNames() const {
    return namesOn(battles);
}

Encounter Library::battle(const std::string& nameOrPath) const {
    return readEncounter(readFile(find(battles, nameOrPath)));
}

Scenario Library::scenario(const std::string& nameOrPath) const {
    return readScenario(readFile(find(scenarios, nameOrPath)));
}

Setup Library::setUp(const std::string& nameOrPath) const {
    const Path path = find(scenarios, nameOrPath);
    Setup setup{readScenario(readFile(path))};
    // Only a bare name, so that a stranger's scenario cannot read a file from elsewhere.
    const Path map = pathFrom(setup.scenario.map);
    if (map.empty() || map != map.filename())
        refuse("{}: map must name a bundled map, or a .geojson file beside the scenario.",
               textOf(path));
    setup.texts = {readFile(map.extension() == ".geojson" ? path.parent_path() / map
                                                          : (folder_ / "maps" / map) += ".geojson"),
                   rulesText(), readFile(folder_ / "names.toml")};
    setup.world = setup.texts.read();
    setup.state = within(textOf(path), [&] { return deploy(setup.scenario, setup.world); });
    return setup;
}

} // namespace periplus
