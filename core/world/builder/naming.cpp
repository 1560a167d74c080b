#include "core/world/builder/naming.h"

#include "core/base/algorithm.h"
#include "core/base/refusal.h"

#include <array>
#include <map>
#include <tuple>

namespace periplus {
namespace {

std::string_view direction(Point from, Point to) {
    static constexpr std::array<std::string_view, 8> points{
        "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"};
    return points[std::lround(bearing(from, to) / 45) % points.size()];
}

void nameByLandmarks(const Recipe& recipe, std::span<Piece> waters) {
    for (const Landmark& landmark : recipe.landmarks) {
        const Geometry at = Geometry::of(recipe.frame.projection().toMap(landmark.at));
        const auto away = [&](int i) { return waters[i].geometry.distance(at); };
        Triban& water = waters[cheapest(countOf(waters), away)].triban;
        if (!water.name.empty())
            refuse("{} and {} name the same sea Triban.", water.name, landmark.name);
        water.name = landmark.name;
        water.where = landmark.where.empty() ? "off " + landmark.name : landmark.where;
    }
}

void nameByNeighbourhood(const Recipe& recipe, std::span<const Piece> lands, Triban& water) {
    const auto touches = [&](int land) { return contains(water.neighbours, TribanId{land + 1}); };
    const int nearest = cheapest(countOf(lands), [&](int i) {
        const Triban& land = lands[i].triban;
        return std::tuple(land.harbour != water.id, !touches(i), touches(i) && !land.port,
                          squaredDistance(land.centre, water.centre));
    });
    const Triban& city = lands[nearest].triban;
    water.where = city.harbour == water.id
                      ? "off " + city.name
                      : fmt::format("{} of {}", direction(city.centre, water.centre), city.name);
    water.name = "Waters " + water.where;
    if (touches(nearest) || recipe.seas.empty()) return;

    const Landmark& sea = recipe.seas[cheapest(countOf(recipe.seas), [&](int i) {
        return distance(recipe.frame.projection().toMap(recipe.seas[i].at), water.centre);
    })];
    water.name = fmt::format("{} {}", sea.name, water.where);
    water.where = fmt::format("far out in the {}", sea.name);
}

} // namespace

void nameWaters(const Recipe& recipe, std::vector<Piece>& pieces) {
    const std::span<Piece> lands = std::span(pieces).first(recipe.sites.size());
    const std::span<Piece> waters = std::span(pieces).subspan(recipe.sites.size());
    nameByLandmarks(recipe, waters);
    std::map<std::string, int> uses;
    for (Piece& piece : pieces) {
        Triban& triban = piece.triban;
        const bool chosen = !triban.name.empty();
        if (!chosen) nameByNeighbourhood(recipe, lands, triban);
        const int use = ++uses[triban.name];
        if (use > 1 && chosen) refuse("Two Tribans are called {}.", triban.name);
        if (use > 1) triban.name += fmt::format(" ({})", use);
    }
}

} // namespace periplus
