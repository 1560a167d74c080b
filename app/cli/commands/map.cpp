#include "app/cli/command.h"
#include "core/formats/geojson.h"
#include "core/formats/toml_files.h"
#include "core/world/builder/build_map.h"

namespace periplus::cli {
namespace {

Report build(const Call& call) {
    const Document file = readFile(pathFrom(call.text("recipe")));
    const Recipe recipe = readRecipe(file);
    const Path coast =
        call.has("--coast") ? pathFrom(call.text("--coast")) : call.library.coastline();
    const Shape coastline = readCoastline(readFile(coast), recipe.frame.projection());
    const Map map = within(file.name, [&] { return buildMap(recipe, coastline); });
    writeFile(pathFrom(call.text("-o")), writeMap(map));
    const auto land = std::ranges::count_if(map, &Triban::isLand);
    const auto open = std::ranges::count_if(map, &Triban::isOpenSea);
    return {fmt::format("{} Tribans: {} of land and {} of water, {} of them open sea.\n",
                        map.size(), land, map.size() - land, open),
            {{"tribans", map.size()}, {"land", land}, {"open_sea", open}}};
}

} // namespace

Command mapCommand() {
    return {"map",
            "Cut a map of Tribans from a coastline",
            {{"recipe", "RECIPE", "A TOML file with the frame and the cities", Option::Required},
             {"-o,--output", "PATH", "The GeoJSON map to write", Option::Required},
             {"--coast", "PATH", "Land as GeoJSON; by default, Europe and the Mediterranean"}},
            build};
}

} // namespace periplus::cli
