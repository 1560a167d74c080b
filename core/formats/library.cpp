#include "core/formats/library.h"

#include "core/formats/archive.h"
#include "core/formats/encounter_files.h"
#include "core/formats/geojson.h"
#include "core/formats/toml_files.h"
#include "core/formats/toml_writer.h"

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
    const Document file = readFile(path);
    const bool packed = isZip(file.text);
    const auto beside = [&](const std::string& name) {
        // Only a bare name, so that a stranger's scenario cannot read a file from elsewhere.
        if (name.empty() || pathFrom(name) != pathFrom(name).filename())
            refuse("{}: map must name a bundled map, or a .geojson file beside the scenario. So "
                   "must rules name a file beside it.",
                   file.name);
        return packed ? unzip(file, name) : readFile(path.parent_path() / pathFrom(name));
    };
    Setup setup{readScenario(packed ? unzip(file, "scenario.toml") : file)};
    const Scenario& scenario = setup.scenario;
    const Path map = pathFrom(scenario.map);
    const bool bundled = !map.empty() && map == map.filename() && map.extension() != ".geojson";
    setup.texts = {bundled ? readFile((folder_ / "maps" / map) += ".geojson")
                           : beside(scenario.map),
                   rulesText(), readFile(folder_ / "names.toml")};
    if (scenario.rules)
        setup.texts.rules.text = writeRules(readHouseRules(beside(*scenario.rules), rules()));
    setup.world = setup.texts.read();
    if (scenario.kingdoms.empty())
        refuse("{}: A scenario needs from 1 to {} kingdoms.", file.name, limits::kingdoms);
    setup.state = within(file.name, [&] { return deploy(scenario, setup.world); });
    return setup;
}

Setup Library::setUpOn(const Map& map) const {
    Setup setup{
        .texts = {{"The map", writeMap(map)}, rulesText(), readFile(folder_ / "names.toml")}};
    setup.world = {map, rules(), readNames(setup.texts.names)};
    return setup;
}

std::string parcelOf(const Setup& setup) {
    Scenario scenario = setup.scenario;
    scenario.map = "map.geojson";
    scenario.rules = "rules.toml";
    return zipOf(std::array<Document, 3>{{{"scenario.toml", writeScenario(scenario)},
                                          {scenario.map, setup.texts.map.text},
                                          {*scenario.rules, setup.texts.rules.text}}});
}

} // namespace periplus
