#pragma once

#include "core/chronicle/phrases.h"
#include "core/chronicle/rulebook.h"
#include "core/formats/files.h"
#include "core/formats/scenario.h"

namespace periplus {

/// The texts that a World is read from. A campaign's file keeps its own copies.
struct WorldTexts {
    Document map;
    Document rules;
    Document names;

    World read() const;
};

/// All that a new campaign starts from.
struct Setup {
    Scenario scenario;
    WorldTexts texts;
    World world;
    Campaign state;
};

constexpr std::string_view parcelExtension = ".periplus-scenario";

/// A scenario with its map and rules, as the bytes of one file that `Library::setUp` reads.
std::string parcelOf(const Setup& setup);

/// The data folder that comes with the program.
class Library {
public:
    explicit Library(Path folder) : folder_(std::move(folder)) {}

    Document rulesText() const { return readFile(folder_ / "rules.toml"); }
    Rulebook rules() const;
    Phrases phrases() const;
    Path coastline() const { return folder_ / "geo" / "land.geojson"; }

    std::vector<std::string> scenarioNames() const;
    /// A bundled scenario by its name, or any other by its path.
    Scenario scenario(const std::string& nameOrPath) const;
    Setup setUp(const std::string& nameOrPath) const;
    /// With the bundled rules and names, and no scenario yet.
    Setup setUpOn(const Map& map) const;

    std::vector<std::string> battleNames() const;
    /// A ready-made battle by its name, or any encounter by its path.
    Encounter battle(const std::string& nameOrPath) const;

private:
    /// A folder of the library, whose files of one type are known by name.
    struct Shelf {
        std::string_view kind;
        std::string_view extension;
    };
    static constexpr Shelf scenarios{"scenario", ".toml"};
    static constexpr Shelf battles{"battle", ".json"};

    std::vector<std::string> namesOn(const Shelf& shelf) const;
    Path find(const Shelf& shelf, const std::string& nameOrPath) const;

    Path folder_;
};

} // namespace periplus
