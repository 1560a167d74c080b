#include "core/world/builder/siting.h"

#include "core/base/algorithm.h"
#include "core/base/limits.h"
#include "core/world/builder/geos.h"

#include <map>

namespace periplus {

Frame frameOfSize(double width, double height) {
    const double east = width / 2 / Projection::kmPerDegree;
    const double north = height / 2 / Projection::kmPerDegree;
    return {-east, -north, east, north};
}

std::vector<int> scatter(const std::vector<Point>& candidates, int count, double gap, int fixed) {
    const double cell = gap;
    std::map<std::pair<int, int>, std::vector<Point>> taken;
    const auto cellOf = [&](Point point) {
        return std::pair(static_cast<int>(std::floor(point.x / cell)),
                         static_cast<int>(std::floor(point.y / cell)));
    };
    const auto isClear = [&](Point point) {
        const auto [x, y] = cellOf(point);
        for (int near = 0; near < 9; ++near)
            if (const auto others = taken.find({x + near % 3 - 1, y + near / 3 - 1});
                others != taken.end())
                if (std::ranges::any_of(others->second, [&](Point other) {
                        return squaredDistance(point, other) < gap * gap;
                    }))
                    return false;
        return true;
    };
    std::vector<int> chosen;
    const auto take = [&](int place) {
        chosen.push_back(place);
        taken[cellOf(candidates[place])].push_back(candidates[place]);
    };
    for (int place = 0; place < fixed; ++place) take(place);
    while (countOf(chosen) < count && gap > cell / 4) {
        for (int place = fixed; place < countOf(candidates) && countOf(chosen) < count; ++place)
            if (isClear(candidates[place])) take(place);
        gap *= 0.85;
    }
    return chosen;
}

RiverPlan riverAlong(const std::string& name, const Line& line, const Recipe& recipe) {
    const std::array<Stretch, 3> reaches{{{"Mouth of the " + name, "in the mouth of the " + name},
                                          {name, "on the " + name},
                                          {"Upper " + name, "on the upper " + name}}};
    constexpr std::array lengths{0.6, 1.3, 2.0}; // spacings
    RiverPlan river;
    std::size_t next = 1;
    for (std::size_t reach = 0; reach < reaches.size() && next < line.size(); ++reach) {
        Stretch& stretch = river.stretches.emplace_back(reaches[reach]);
        stretch.line.push_back(recipe.frame.projection().toGlobe(line[next - 1]));
        for (double length = 0; next < line.size() && length < lengths[reach] * recipe.spacing;
             ++next) {
            length += distance(line[next - 1], line[next]);
            stretch.line.push_back(recipe.frame.projection().toGlobe(line[next]));
        }
    }
    return river;
}

// Chaikin's corner cutting.
Line smoothed(const Line& line) {
    const bool isRing = line.front() == line.back();
    Line cut;
    if (!isRing) cut.push_back(line.front());
    for (std::size_t i = 1; i < line.size(); ++i)
        for (const double share : {0.25, 0.75})
            cut.push_back({line[i - 1].x + share * (line[i].x - line[i - 1].x),
                           line[i - 1].y + share * (line[i].y - line[i - 1].y)});
    cut.push_back(isRing ? cut.front() : line.back());
    return cut;
}

// A coast and the frame's edge cut hexes into extra pieces.
int citiesFor(int tribans, const Shape& land, const Recipe& recipe) {
    const Point corner = recipe.frame.bottomRight();
    double area = 4 * corner.x * corner.y;
    double shore = 4 * (corner.x + corner.y);
    for (const Polygon& mass : land) {
        area -= Geometry::of(mass).area();
        for (std::size_t i = 1; i < mass[0].size(); ++i)
            shore += distance(mass[0][i - 1], mass[0][i]);
    }
    int cities = std::min(tribans, limits::tribans * 98 / 100) -
                 static_cast<int>(area / hexAreaOf(recipe.spacing) + 0.12 * shore / recipe.spacing);
    for (const RiverPlan& river : recipe.rivers) cities -= countOf(river.stretches);
    return std::max(2, cities);
}

bool isBesideWater(const Map& map, const Triban& land, double reach) {
    return std::ranges::any_of(map[land.harbour].outline, [&](const Polygon& water) {
        return Geometry::of(water).distance(Geometry::of(land.centre)) < reach;
    });
}

Map withPorts(const Map& map, const std::function<bool(const Triban&)>& wanted) {
    const std::vector<int> sizes = watersJoinedTo(map);
    const int enough = std::min(12, std::ranges::max(sizes));
    std::vector<Triban> tribans(map.begin(), map.end());
    for (Triban& triban : tribans)
        triban.port = triban.harbour && sizes[triban.harbour.value] >= enough && wanted(triban);
    return {std::move(tribans), map.scenery()};
}

} // namespace periplus
