#include "tests/benchmark/worlds.h"

#include "core/base/algorithm.h"
#include "core/campaign/realm.h"
#include "core/dice/stream.h"
#include "core/formats/geojson.h"
#include "core/world/builder/build_map.h"

#include <QColor>

namespace periplus::test {
namespace {

constexpr int kingdoms = 8;
constexpr Frame frame{-6, 30, 37, 46};

/// Cities at points of the coast drawn by lot, a Triban apart, from west to east.
Recipe recipeFor(const Shape& coast, int spacing) {
    Recipe recipe{.frame = frame};
    recipe.spacing.value = spacing;
    std::vector<Point> points;
    for (const Polygon& land : coast)
        if (land[0].size() > 60) points.insert(points.end(), land[0].begin(), land[0].end());
    Stream(1, Purpose::Lots).shuffle(points);
    std::vector<Point> cities;
    for (const Point point : points) {
        const LonLat at = frame.projection().toGlobe(point);
        const bool inside = at.lon > 0 && at.lon < frame.east - 1 && at.lat > frame.south + 0.5 &&
                            at.lat < frame.north - 1;
        if (inside && std::ranges::none_of(cities, [&](Point city) {
                return distance(city, point) < 1.15 * recipe.spacing;
            }))
            cities.push_back(point);
    }
    std::ranges::sort(cities);
    for (const Point city : cities)
        recipe.sites.push_back(
            {fmt::format("Polis {}", recipe.sites.size() + 1), frame.projection().toGlobe(city)});
    return recipe;
}

Scenario scenarioOn(const Map& map) {
    std::vector<std::string> ports;
    for (const Triban& triban : map)
        if (triban.port) ports.push_back(triban.name);
    Scenario made{.title = "Benchmark", .year = {-280}};
    const int each = countOf(ports) / kingdoms;
    for (int k = 0; k < kingdoms; ++k) {
        const std::span<const std::string> own =
            std::span(ports).subspan(static_cast<std::size_t>(k) * each, each);
        Scenario::Power power{fmt::format("Kingdom {}", k + 1),
                              QColor::fromHsv(45 * k, 190, 150).name().toStdString(), own[0],
                              "greek"};
        for (const std::string& port : own)
            power.holdings.push_back({port, {divideRoundingUp(45, each)}, {2}});
        for (const std::string& port : {own.front(), own.back()}) {
            power.leaders.push_back({"Admiral of " + port, {15}});
            power.fleets.push_back({"Fleet of " + port, port, power.leaders.back().name, {{{20}}}});
            power.armies.push_back({"Army of " + port, port, {8}});
        }
        if (k > 0) made.wars.push_back({made.kingdoms.back().name, power.name});
        made.kingdoms.push_back(power);
    }
    return made;
}

} // namespace

const Setup& mediterranean(int tribans) {
    static std::map<int, Setup> made;
    if (made.contains(tribans)) return made[tribans];
    const Shape coast = readCoastline(readFile(library().coastline()), frame.projection());
    Recipe recipe;
    Map portless;
    for (auto spacing = static_cast<int>(2400 / std::sqrt(tribans)); portless.size() < tribans;
         spacing -= 2) {
        recipe = recipeFor(coast, spacing);
        portless = buildMap(recipe, coast);
    }
    for (Site& site : recipe.sites)
        site.port = static_cast<bool>(portless[portless.named(site.name)].harbour);
    Setup setup = scenario("punic", 1);
    setup.texts.map.text = writeMap(buildMap(recipe, coast));
    setup.world = setup.texts.read();
    setup.scenario = scenarioOn(setup.world.map);
    setup.state = deploy(setup.scenario, setup.world);
    return made[tribans] = setup;
}

const Sandbox& playedFor(int seasons, int tribans) {
    static std::map<std::pair<int, int>, Sandbox> made;
    const auto [entry, isNew] = made.try_emplace({seasons, tribans});
    if (isNew) {
        Game game = entry->second.begin(mediterranean(tribans));
        game.advance(seasons);
        game.act(action::Command{{}, settledKingdoms(game.state()).front(), true});
        game.act(action::Proceed{});
    }
    return entry->second;
}

} // namespace periplus::test
