#include "core/world/builder/build_map.h"

#include "core/base/algorithm.h"
#include "core/base/refusal.h"
#include "core/world/builder/naming.h"

namespace periplus {
namespace {

// Half-widths, as shares of the spacing.
constexpr double channelShare = 0.012;
constexpr double riverShare = 0.035;
constexpr double mouthShare = 0.12;

Line lineOf(const Recipe& recipe, const std::vector<LonLat>& places) {
    if (places.size() < 2) refuse("A river or a channel needs a line of at least two points.");
    Line line;
    for (const LonLat place : places) line.push_back(recipe.frame.projection().toMap(place));
    return line;
}

Geometry landWithin(const Recipe& recipe, const Geometry& frame, const Shape& coastline) {
    std::vector<Geometry> masses;
    for (const Polygon& polygon : coastline) {
        const Geometry mass = Geometry::of(polygon);
        if (!frame.intersects(mass)) continue;
        for (const Geometry& valid : mass.repaired().polygons())
            for (const Geometry& part : valid.intersection(frame).polygons())
                masses.push_back(part);
    }
    if (masses.empty()) refuse("There is no land inside the map's frame.");
    Geometry land = Geometry::collection(masses).united();
    for (const auto& channel : recipe.channels) {
        const Geometry line = Geometry::of(lineOf(recipe, channel));
        land = land.without(line.buffered(channelShare * recipe.spacing));
    }
    return land;
}

/// A river lies over the other Tribans. Its estuary opens on the one sea nearest its mouth.
void addRiver(const Recipe& recipe, const RiverPlan& river, std::vector<Piece>& pieces,
              Scenery& scenery) {
    for (const Stretch& stretch : river.stretches) {
        const Line& line = scenery.rivers.emplace_back(lineOf(recipe, stretch.line));
        const bool isEstuary = &stretch == &river.stretches.front();
        const Geometry mouth = Geometry::of(line.front());
        std::vector<Geometry> parts;
        parts.push_back(Geometry::of(line).buffered(riverShare * recipe.spacing));
        int below = countOf(pieces) - 1;
        if (isEstuary) {
            parts.push_back(mouth.buffered(mouthShare * recipe.spacing));
            below = cheapest(countOf(pieces), [&](int i) {
                const double roughly = distance(pieces[i].triban.centre, line.front());
                return std::pair(pieces[i].triban.ground != Ground::Sea,
                                 roughly > 3 * recipe.spacing ? roughly
                                                              : pieces[i].geometry.distance(mouth));
            });
        }
        Piece piece{{.id = {countOf(pieces) + 1},
                     .name = stretch.name,
                     .where = stretch.where.empty() ? "on the " + stretch.name : stretch.where,
                     .ground = isEstuary ? Ground::Estuary : Ground::River,
                     .centre = isEstuary ? line.front() : line[line.size() / 2],
                     .neighbours = {pieces[below].triban.id}},
                    Geometry::collection(parts).united()};
        for (Piece& other : pieces)
            if (other.triban.isLand() && piece.geometry.intersects(other.geometry))
                other.triban.neighbours.push_back(piece.triban.id);
        pieces.push_back(std::move(piece));
    }
}

void forceLinks(const Recipe& recipe, std::vector<Piece>& pieces) {
    const auto named = [&](const std::string& name) -> Triban& {
        for (Piece& piece : pieces)
            if (sameWords(piece.triban.name, name)) return piece.triban;
        refuse(R"(A link names "{}", which is no Triban.)", name);
    };
    for (const LinkPlan& link : recipe.open)
        named(link.from).neighbours.push_back(named(link.to).id);
    for (const LinkPlan& link : recipe.closed) {
        std::erase(named(link.from).neighbours, named(link.to).id);
        std::erase(named(link.to).neighbours, named(link.from).id);
    }
}

} // namespace

Map buildMap(const Recipe& recipe, const Shape& coastline) {
    if (!recipe.frame.isValid())
        refuse("The frame must run from west to east and from south to north, in degrees.");
    if (recipe.sites.size() < 2) refuse("A map needs at least two sites.");
    const Geometry frame = geometryOf(recipe.frame);
    const Geometry land = landWithin(recipe, frame, coastline);

    Scenery scenery{.frame = recipe.frame, .land = land.shape()};
    for (const Landmark& sea : recipe.seas)
        scenery.seas.push_back({sea.name, recipe.frame.projection().toMap(sea.at)});

    std::vector<Piece> pieces = cutTribans(recipe, frame, land);
    if (pieces.size() == recipe.sites.size()) refuse("There is no sea inside the map's frame.");
    for (const RiverPlan& river : recipe.rivers) addRiver(recipe, river, pieces, scenery);
    chooseHarbours(pieces);
    nameWaters(recipe, pieces);
    forceLinks(recipe, pieces);
    chooseHarbours(pieces); // a closed link may have taken one away

    return mapOf(pieces, std::move(scenery));
}

} // namespace periplus
