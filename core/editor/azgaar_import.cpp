#include "core/base/algorithm.h"
#include "core/editor/new_worlds.h"
#include "core/editor/settling.h"
#include "core/formats/azgaar.h"
#include "core/world/builder/build_map.h"
#include "core/world/builder/geos.h"
#include "core/world/builder/siting.h"

namespace periplus {
namespace {

constexpr int spacing = 100; ///< km, whatever the scale of the export
constexpr int cellsToTriban = 3;
constexpr int mostUsual = 1000;

using Cell = AzgaarWorld::Cell;
using Town = AzgaarWorld::Town;

/// Centres the world on the origin, at the size that gives that many Tribans. Returns its frame.
Frame rescale(AzgaarWorld& world, int tribans) {
    Point least = world.cells[0].centre;
    Point most = least;
    for (const Cell& cell : world.cells) {
        for (const Point corner : cell.outline) {
            least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
            most = {std::max(most.x, corner.x), std::max(most.y, corner.y)};
        }
    }
    const Point size{most.x - least.x, most.y - least.y};
    const double scale = std::sqrt(tribans * hexAreaOf(spacing) / (size.x * size.y));
    const Frame frame = frameOfSize(size.x * scale, size.y * scale);
    if (!frame.isValid()) refuse("Its cells cover no area, or only a thin strip.");
    const auto move = [&](Point& point) {
        point = {(point.x - least.x - size.x / 2) * scale,
                 (point.y - least.y - size.y / 2) * scale};
    };
    for (Cell& cell : world.cells) {
        move(cell.centre);
        std::ranges::for_each(cell.outline, move);
    }
    for (Town& town : world.towns) move(town.at);
    for (AzgaarWorld::River& river : world.rivers) std::ranges::for_each(river.line, move);
    return frame;
}

Shape coastOf(const AzgaarWorld& world) {
    std::vector<Geometry> cells;
    for (const Cell& cell : world.cells)
        if (cell.isLand) cells.push_back(Geometry::of(Polygon{cell.outline}).repaired());
    if (cells.empty()) refuse("It has no land.");
    Shape land = Geometry::collection(cells).united().shape();
    for (Polygon& mass : land)
        for (Line& ring : mass)
            ring = world.cells.size() > 8000 ? smoothed(ring) : smoothed(smoothed(ring));
    return land;
}

/// Each state's chief place comes first, then the towns by size, and then the open country. Returns
/// how many states there are.
int rankPlaces(AzgaarWorld& world) {
    std::vector<Town>& places = world.towns;
    std::ranges::stable_sort(places, std::greater(), [](const Town& town) {
        return std::tuple(town.isCapital, town.isPort, town.people);
    });
    const auto towns = std::ssize(places);
    for (int cell = 0; cell < countOf(world.cells); ++cell)
        if (const Cell& own = world.cells[cell]; own.isLand)
            places.push_back({"", own.centre, cell, towns == 0, false, own.people});
    std::ranges::stable_sort(places.begin() + towns, places.end(), std::greater(), &Town::people);
    std::set<int> states{0};
    for (Town& place : places)
        place.isCapital = states.insert(world.cells[place.cell].state).second;
    std::ranges::stable_partition(places, &Town::isCapital);
    if (countOf(states) - 1 > limits::kingdoms)
        refuse("It has {} states, and the limit is {} kingdoms.", states.size() - 1,
               limits::kingdoms);
    return countOf(states) - 1;
}

double peaksOf(const AzgaarWorld& world) {
    std::vector<double> heights;
    for (const Cell& cell : world.cells)
        if (cell.isLand) heights.push_back(cell.height);
    std::ranges::sort(heights);
    return heights[heights.size() * 7 / 8];
}

/// By the generator's own numbers for its biomes.
Country countryOf(const Cell& cell, double peaks) {
    if (cell.height > peaks) return Country::Mountain;
    if (cell.biome == 1 || cell.biome == 2) return Country::Desert;
    return cell.biome >= 7 && cell.biome <= 9 ? Country::Forest : Country::Open;
}

void addRivers(Recipe& recipe, AzgaarWorld& world, int most, Namer& namer) {
    std::ranges::stable_sort(world.rivers, std::greater(), &AzgaarWorld::River::flow);
    std::vector<Point> mouths;
    for (const AzgaarWorld::River& river : world.rivers) mouths.push_back(river.line.front());
    for (const int river : scatter(mouths, most, 3.0 * spacing))
        recipe.rivers.push_back(riverAlong(namer.keep(world.rivers[river].name),
                                           smoothed(smoothed(world.rivers[river].line)), recipe));
}

/// `states` has the number of each kingdom's state.
void addDiplomacy(Scenario& scenario, const AzgaarWorld& world, const std::vector<int>& states) {
    scenario.wars.clear();
    for (int first = 0; first < countOf(states); ++first) {
        const std::vector<std::string>& stances = world.states.at(states[first]).diplomacy;
        for (int second = first + 1; second < countOf(states); ++second) {
            const std::string stance = states[second] > 0 && states[second] < countOf(stances)
                                           ? stances[states[second]]
                                           : "";
            const std::vector pair{scenario.kingdoms[first].name, scenario.kingdoms[second].name};
            if (stance == "Enemy") scenario.wars.push_back(pair);
            if (stance == "Ally" || stance == "Vassal" || stance == "Suzerain")
                scenario.alliances.push_back(pair);
        }
    }
}

Setup setUp(const Library& library, AzgaarWorld world, std::int64_t seed,
            std::optional<int> wanted) {
    if (world.cells.empty()) refuse("It has no cells.");
    const int tribans = wanted.value_or(
        std::clamp(countOf(world.cells) / cellsToTriban, WorldPlan::fewestTribans, mostUsual));
    Recipe recipe{.frame = rescale(world, tribans), .spacing = {spacing}};
    const Shape land = coastOf(world);
    const int capitals = rankPlaces(world);
    Namer namer(seed);
    std::vector<Point> points;
    for (const Town& place : world.towns) points.push_back(place.at);

    // 1. Cities that are evenly spread, whatever the size of the cells.
    Namer riverNamer(seed + 1);
    for (const Town& town : world.towns) riverNamer.keep(town.name);
    addRivers(recipe, world, std::min(30, 1 + tribans / 50), riverNamer);
    for (const RiverPlan& river : recipe.rivers)
        for (const Stretch& stretch : river.stretches) namer.keep(stretch.name);
    const std::vector<int> cities =
        scatter(points, citiesFor(tribans, land, recipe), 0.9 * spacing, capitals);
    const double peaks = peaksOf(world);
    for (const int city : cities) {
        const Town& town = world.towns[city];
        recipe.sites.push_back({.name = namer.keep(town.name),
                                .at = recipe.frame.projection().toGlobe(town.at),
                                .terrain = countryOf(world.cells[town.cell], peaks)});
    }
    const Map cut = buildMap(recipe, land);
    const Map map = withPorts(cut, [&](const Triban& triban) {
        const Town& town = world.towns[cities[triban.id.value - 1]];
        return town.isPort && (!town.name.empty() || isBesideWater(cut, triban, 0.45 * spacing));
    });
    if (capitals == 0)
        return peopleMap(
            library, map,
            std::min<int>(WorldPlan{}.kingdoms, std::ranges::count_if(map, &Triban::port)), seed);

    // 2. Each state has the cities that stand on its cells.
    Setup setup = library.setUpOn(map);
    Namer realms(seed + 2);
    std::vector<int> states;
    std::vector<Claim> claims;
    for (int city = 0; city < countOf(cities); ++city) {
        const int state = world.cells[world.towns[cities[city]].cell].state;
        if (city < capitals) {
            const auto known = world.states.find(state);
            states.push_back(state);
            claims.push_back(known == world.states.end()
                                 ? Claim{realms.realm()}
                                 : Claim{realms.keep(known->second.name), known->second.colour});
        }
        if (state != 0)
            claims[std::ranges::find(states, state) - states.begin()].lands.push_back({city + 1});
    }
    Stream lots(seed, Purpose::Choices);
    setup.scenario = settle(setup.world, claims, namer, lots);
    if (isName(world.name)) setup.scenario.title = world.name;
    if (!world.states.empty()) addDiplomacy(setup.scenario, world, states);
    setup.state = deploy(setup.scenario, setup.world);
    return setup;
}

} // namespace

Setup importAzgaar(const Library& library, const Document& file, std::int64_t seed,
                   std::optional<int> tribans) {
    AzgaarWorld world = readAzgaar(file);
    return within(file.name, [&] {
        return tribans
                   ? aimingAt(*tribans, [&](int aim) { return setUp(library, world, seed, aim); })
                   : setUp(library, std::move(world), seed, {});
    });
}

} // namespace periplus
