#include "core/formats/azgaar.h"

#include "core/base/algorithm.h"
#include "core/formats/json_node.h"

namespace periplus {
namespace {

constexpr int lowestLand = 20;
constexpr std::string_view whichExport =
    "In Azgaar's, choose Export, and then JSON \"full\", or GeoJSON \"cells\".";

Point pointOf(const Node& node) {
    const std::vector<Node> pair = node.items();
    if (pair.size() < 2) node.reject("a pair of numbers");
    return {pair[0].as<double>(), pair[1].as<double>()};
}

template <class T>
T valueOr(const Node& node, const std::string& key, T otherwise = {}) {
    node.read(key, otherwise);
    return otherwise;
}

/// The entry of a list that a number names.
template <class T>
const T& entryAt(const std::vector<T>& list, const Node& number) {
    const int place = number.as<int>();
    if (place < 0 || place >= countOf(list))
        number.reject(fmt::format("from 0 to {}", countOf(list) - 1));
    return list[place];
}

/// Those that are neither a placeholder nor removed.
std::vector<Node> entriesOf(const Node& pack, const std::string& key) {
    const std::optional<Node> list = pack.find(key);
    std::vector<Node> entries = list ? list->items() : std::vector<Node>();
    std::erase_if(entries, [](const Node& entry) {
        return !entry.isObject() || valueOr<int>(entry, "i") == 0 || entry.isSet("removed");
    });
    return entries;
}

void addCells(const Node& pack, AzgaarWorld& world) {
    std::vector<Point> corners;
    for (const Node& vertex : pack["vertices"].items()) corners.push_back(pointOf(vertex["p"]));
    for (const Node& node : pack["cells"].items()) {
        const auto height = node["h"].as<double>();
        AzgaarWorld::Cell cell{{},
                               pointOf(node["p"]),
                               height >= lowestLand,
                               height,
                               valueOr<int>(node, "biome"),
                               valueOr<int>(node, "state"),
                               valueOr<double>(node, "pop")};
        for (const Node& corner : node["v"].items())
            cell.outline.push_back(entryAt(corners, corner));
        if (cell.outline.size() < 3) node["v"].reject("a list of at least three corners");
        cell.outline.push_back(cell.outline.front());
        world.cells.push_back(std::move(cell));
    }
}

/// One that ends in another river, or off the map, has no estuary.
void addRiver(const Node& node, AzgaarWorld& world) {
    AzgaarWorld::River river{
        valueOr<std::string>(node, "name"), {}, valueOr<double>(node, "discharge")};
    const std::optional<Node> cells = node.find("cells");
    for (const Node& number : cells ? cells->items() : std::vector<Node>()) {
        if (number.as<int>() < 0) return;
        const AzgaarWorld::Cell& cell = entryAt(world.cells, number);
        river.line.insert(river.line.begin(), cell.centre);
        if (cell.isLand) continue;
        if (river.line.size() < 4) return;
        river.line[0] = {(river.line[0].x + river.line[1].x) / 2,
                         (river.line[0].y + river.line[1].y) / 2};
        return world.rivers.push_back(std::move(river));
    }
}

AzgaarWorld fullWorldOf(const Node& top) {
    const std::optional<Node> pack = top.find("pack");
    if (!pack || !pack->find("cells") || !pack->find("vertices"))
        refuse("{} {}",
               top.has("info") ? "This export has no cells, as a \"minimal\" one has none."
                               : "This is no export of Azgaar's Fantasy Map Generator.",
               whichExport);
    AzgaarWorld world;
    if (const std::optional<Node> info = top.find("info")) info->read("mapName", world.name);
    addCells(*pack, world);
    for (const Node& node : entriesOf(*pack, "burgs"))
        if (entryAt(world.cells, node["cell"]).isLand)
            world.towns.push_back({valueOr<std::string>(node, "name"),
                                   {node["x"].as<double>(), node["y"].as<double>()},
                                   node["cell"].as<int>(),
                                   node.isSet("port"),
                                   node.isSet("capital"),
                                   valueOr<double>(node, "population")});
    for (const Node& node : entriesOf(*pack, "states")) {
        AzgaarWorld::State& state = world.states[node["i"].as<int>()] = {
            valueOr<std::string>(node, "name"), valueOr<std::string>(node, "color")};
        if (const std::optional<Node> diplomacy = node.find("diplomacy"))
            for (const Node& stance : diplomacy->items())
                state.diplomacy.push_back(stance.isNull() ? "" : stance.as<std::string>());
    }
    for (AzgaarWorld::Cell& cell : world.cells)
        if (!world.states.contains(cell.state)) cell.state = 0;
    for (const Node& node : entriesOf(*pack, "rivers")) addRiver(node, world);
    return world;
}

AzgaarWorld cellWorldOf(const Node& top) {
    AzgaarWorld world;
    for (const Node& feature : top["features"].items()) {
        const Node properties = feature["properties"];
        if (!properties.has("type") || !properties.has("height"))
            refuse("This GeoJSON is not of Azgaar's cells. {}", whichExport);
        AzgaarWorld::Cell cell{{},
                               {},
                               properties["type"].as<std::string>() == "island",
                               valueOr<double>(properties, "height"),
                               valueOr<int>(properties, "biome"),
                               valueOr<int>(properties, "state"),
                               valueOr<double>(properties, "population")};
        const Node rings = feature["geometry"]["coordinates"];
        for (const Node& corner :
             rings.items().empty() ? std::vector<Node>() : rings.items()[0].items())
            cell.outline.push_back({pointOf(corner).x, -pointOf(corner).y});
        if (cell.outline.size() < 4 || cell.outline.front() != cell.outline.back())
            rings.reject("a closed ring");
        const double corners = countOf(cell.outline) - 1;
        for (const Point corner : std::span(cell.outline).subspan(1))
            cell.centre = {cell.centre.x + corner.x / corners, cell.centre.y + corner.y / corners};
        world.cells.push_back(std::move(cell));
    }
    return world;
}

} // namespace

AzgaarWorld readAzgaar(const Document& file) {
    const Json json = parseJson(file);
    return within(file.name, [&] {
        const Node top(json, "");
        return top.has("features") ? cellWorldOf(top) : fullWorldOf(top);
    });
}

} // namespace periplus
