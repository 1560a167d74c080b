#include "core/editor/new_worlds.h"

#include "core/base/algorithm.h"
#include "core/editor/relief.h"
#include "core/editor/settling.h"
#include "core/world/builder/build_map.h"
#include "core/world/builder/siting.h"

namespace periplus {
namespace {

constexpr int spacing = 100; ///< km
constexpr double aspect = 1.5;

Relief::Plan reliefFor(const WorldPlan& plan) {
    const double height = std::sqrt(plan.tribans * hexAreaOf(spacing) / aspect);
    const double broadest = std::min(0.6 * height, 14.0 * spacing);
    const double landmass =
        broadest + (std::min(broadest, 2.2 * spacing) - broadest) * plan.islands / 100;
    return {plan.seed, aspect * height,        height, spacing / (plan.tribans > 1500 ? 5.0 : 9.0),
            landmass,  plan.seaPercent / 100.0};
}

std::vector<Point> pointsOf(const Relief& relief, const std::vector<int>& cells) {
    std::vector<Point> points;
    points.reserve(cells.size());
    for (const int cell : cells) points.push_back(relief.pointOf(cell));
    return points;
}

void addRivers(Recipe& recipe, const Relief& relief, int cellsToHex, int most, Namer& namer) {
    std::vector<Line> lines = relief.rivers(cellsToHex);
    std::erase_if(lines, [](const Line& line) { return line.size() < 6; });
    std::vector<Point> mouths;
    for (const Line& line : lines) mouths.push_back(line.front());
    for (const int river : scatter(mouths, most, 4.0 * spacing))
        recipe.rivers.push_back(
            riverAlong(namer.river(), smoothed(smoothed(lines[river])), recipe));
}

void addSeas(Recipe& recipe, const Relief& relief, const std::vector<int>& steps, int count,
             Namer& namer) {
    const Point corner = recipe.frame.bottomRight();
    std::vector<int> cells;
    for (int cell = 0; cell < relief.size(); cell += 3)
        if (const Point at = relief.pointOf(cell); !relief.isLand(cell) && steps[cell] > 4 &&
                                                   std::abs(at.x) < 0.8 * corner.x &&
                                                   std::abs(at.y) < 0.85 * corner.y)
            cells.push_back(cell);
    std::ranges::stable_sort(cells, std::greater(), [&](int cell) { return steps[cell]; });
    const std::vector<Point> points = pointsOf(relief, cells);
    for (const int sea : scatter(points, count, 8.0 * spacing))
        recipe.seas.push_back({namer.sea(), recipe.frame.projection().toGlobe(points[sea])});
}

/// The coast is settled first. Returns which sites are on it.
std::vector<bool> addCities(Recipe& recipe, const Relief& relief, const std::vector<int>& steps,
                            int cellsToHex, int count, Namer& namer, Stream& lots) {
    const std::vector<int> masses = relief.landmassSizes();
    std::vector<int> cells;
    std::vector<double> heights;
    for (int cell = 0; cell < relief.size(); ++cell) {
        if (masses[cell] * 8 <= cellsToHex) continue;
        cells.push_back(cell);
        heights.push_back(relief.heightOf(cell));
    }
    if (cells.empty()) refuse("That leaves no land to speak of. Try less sea.");
    lots.shuffle(cells);
    std::ranges::stable_partition(cells, [&](int cell) { return steps[cell] == 1; });
    std::ranges::sort(heights);
    const double peaks = heights[heights.size() * 4 / 5];

    const std::vector<Point> points = pointsOf(relief, cells);
    std::vector<bool> coastal;
    for (const int city : scatter(points, count, 1.05 * spacing)) {
        const int cell = cells[city];
        Site& site = recipe.sites.emplace_back(
            Site{namer.place(), recipe.frame.projection().toGlobe(points[city])});
        if (relief.wetnessOf(cell) > 0.64) site.terrain = Country::Forest;
        if (relief.wetnessOf(cell) < 0.26) site.terrain = Country::Desert;
        if (relief.heightOf(cell) > peaks) site.terrain = Country::Mountain;
        coastal.push_back(steps[cell] == 1);
    }
    return coastal;
}

Setup worldFrom(const Library& library, const WorldPlan& plan) {
    const Relief::Plan lie = reliefFor(plan);
    const Relief relief(lie);
    const Shape land = relief.coastline();
    const std::vector<int> steps = relief.stepsToCoast();
    const auto cellsToHex = static_cast<int>(hexAreaOf(spacing) / (lie.step * lie.step));
    Namer namer(plan.seed);
    Stream lots(plan.seed, Purpose::Lots);

    Recipe recipe{.frame = frameOfSize(lie.width, lie.height), .spacing = {spacing}};
    addRivers(recipe, relief, cellsToHex, std::min(30, 1 + plan.tribans / 80), namer);
    addSeas(recipe, relief, steps, std::min(12, 2 + plan.tribans / 150), namer);
    const std::vector<bool> coastal =
        addCities(recipe, relief, steps, cellsToHex,
                  std::max(2 * plan.kingdoms, citiesFor(plan.tribans, land, recipe)), namer, lots);
    const Map map = withPorts(buildMap(recipe, land),
                              [&](const Triban& triban) { return coastal[triban.id.value - 1]; });
    return peopleMap(library, map, plan.kingdoms, plan.seed);
}

} // namespace

Setup aimingAt(int tribans, const std::function<Setup(int)>& make) {
    for (tribans = std::min(tribans, limits::tribans * 96 / 100);; tribans = tribans * 9 / 10) {
        try {
            return make(tribans);
        } catch (const Refusal&) {
            if (tribans < limits::tribans * 2 / 3) throw;
        }
    }
}

Setup generateWorld(const Library& library, const WorldPlan& plan) {
    return aimingAt(plan.tribans, [&, aimed = plan](int tribans) mutable {
        aimed.tribans = tribans;
        return worldFrom(library, aimed);
    });
}

Map cutCoast(const Shape& coastline, const Frame& frame, const std::vector<Pin>& cities) {
    constexpr double hexes = 140; ///< over the whole frame
    const Point corner = frame.bottomRight();
    Recipe recipe{.frame = frame};
    recipe.spacing.value = std::clamp(
        static_cast<int>(std::sqrt(4 * corner.x * corner.y / hexes / hexAreaOf(1))), 5, 2000);
    for (const Pin& city : cities)
        recipe.sites.push_back({city.name, frame.projection().toGlobe(city.at)});
    const Map map = buildMap(recipe, coastline);
    return withPorts(
        map, [&](const Triban& land) { return isBesideWater(map, land, 0.35 * recipe.spacing); });
}

Setup peopleMap(const Library& library, const Map& map, int kingdoms, std::int64_t seed) {
    Setup setup = library.setUpOn(map);
    Namer namer(seed + 1);
    for (const Triban& triban : map) namer.keep(triban.name);
    Stream lots(seed, Purpose::Choices);
    setup.scenario = settle(setup.world, claimLand(map, kingdoms, namer, lots), namer, lots);
    setup.state = deploy(setup.scenario, setup.world);
    return setup;
}

} // namespace periplus
