#include "core/world/builder/cutting.h"

#include "core/base/algorithm.h"
#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/world/builder/lattice.h"
#include "core/world/builder/patchwork.h"

namespace periplus {
namespace {

constexpr double isletShare = 0.1;     ///< of a hex: a smaller island with no site is scenery
constexpr double sliverShare = 0.3;    ///< of a hex: less water than this joins a neighbour
constexpr double offshoreShare = 0.25; ///< of the spacing: how far off the land a site may lie
constexpr double nowhere = 1e9;

/// The sites' Voronoi cell that a face of land lies in, or the hex that a face of water lies in.
struct Cell {
    bool land = false;
    int number = 0;

    bool operator==(const Cell&) const = default;
};

Geometry withoutIslets(const Geometry& land, const std::vector<Geometry>& sites, double hexArea) {
    const std::vector<Geometry> masses = land.polygons();
    if (masses.empty()) refuse("There is no land inside the map's frame.");
    std::vector<bool> settled(masses.size());
    for (const Geometry& site : sites) {
        const auto under = std::ranges::find_if(
            masses, [&](const Geometry& mass) { return mass.intersects(site); });
        settled[under != masses.end()
                    ? under - masses.begin()
                    : cheapest(countOf(masses), [&](int i) { return masses[i].distance(site); })] =
            true;
    }
    std::vector<Geometry> kept;
    for (int i = 0; i < countOf(masses); ++i)
        if (settled[i] || masses[i].area() > isletShare * hexArea) kept.push_back(masses[i]);
    return Geometry::collection(kept).united();
}

std::vector<Geometry> facesOf(const Geometry& frame, const Geometry& land,
                              const std::vector<Geometry>& sites, const Lattice& lattice) {
    std::vector<Geometry> lines{frame.boundary(), land.boundary(),
                                Geometry::collection(sites).voronoiEdges(frame)};
    for (const Line& edge : lattice.edges()) lines.push_back(Geometry::of(edge));
    std::vector<Geometry> faces = Geometry::collection(lines).faces();
    std::erase_if(faces, [&](const Geometry& face) {
        return !frame.intersects(Geometry::of(face.inside()));
    });
    return faces;
}

/// Leaves one patch for each connected piece of each cell.
void joinWithinCells(Patchwork& work, const std::vector<Cell>& cells) {
    for (int patch = 0; patch < work.size(); ++patch) {
        const auto sameCell = [&](int other) { return cells[other] == cells[patch]; };
        for (int other = 0; (other = work.closestNeighbour(patch, sameCell)) >= 0;)
            work.absorb(patch, other);
    }
}

/// Each site keeps only the piece of its cell that it stands on.
std::vector<int> homesOf(const Recipe& recipe, const std::vector<Geometry>& sites,
                         const Patchwork& work, const std::vector<Cell>& cells) {
    std::vector<std::vector<int>> parts(sites.size());
    for (int patch = 0; patch < work.size(); ++patch)
        if (work.exists(patch) && cells[patch].land) parts[cells[patch].number].push_back(patch);
    std::vector<int> homes;
    for (int site = 0; site < countOf(sites); ++site) {
        std::pair nearest(nowhere, 0);
        for (const int patch : parts[site])
            nearest = std::min(
                nearest, {Geometry::collection(work[patch].faces).distance(sites[site]), patch});
        homes.push_back(nearest.second);
        if (nearest.first > offshoreShare * recipe.spacing)
            refuse("{} has no land of its own: it is out at sea, outside the frame, or on top of "
                   "another site.",
                   recipe.sites[site].name);
    }
    return homes;
}

/// The other pieces join a Triban that they touch, so that none jumps a strait or a gulf.
void adoptStrayLand(Patchwork& work, const std::vector<Cell>& cells,
                    const std::vector<int>& homes) {
    std::vector<bool> isHome(work.size());
    for (const int home : homes) isHome[home] = true;
    for (bool joined = true; joined;) {
        joined = false;
        for (int patch = 0; patch < work.size(); ++patch) {
            if (!cells[patch].land || isHome[patch]) continue;
            const int home = work.closestNeighbour(patch, [&](int other) { return isHome[other]; });
            if (home < 0) continue;
            work.absorb(home, patch);
            joined = true;
        }
    }
}

/// Joins slivers to their neighbours, smallest first. What is left alone and small is a lake.
/// The water at a landmark is a Triban however small, which is how a strait gets to be one.
std::vector<int> seasOf(const Recipe& recipe, Patchwork& work, const std::vector<Cell>& cells,
                        double hexArea) {
    const auto isWater = [&](int patch) { return work.exists(patch) && !cells[patch].land; };

    std::vector<int> seas;
    for (int patch = 0; patch < work.size(); ++patch)
        if (isWater(patch)) seas.push_back(patch);
    std::vector<bool> marked(work.size());
    for (const Landmark& landmark : recipe.landmarks) {
        const Geometry at = Geometry::of(recipe.frame.projection().toMap(landmark.at));
        const auto away = [&](int i) {
            return Geometry::collection(work[seas[i]].faces).distance(at);
        };
        if (!seas.empty()) marked[seas[cheapest(countOf(seas), away)]] = true;
    }
    const auto isSliver = [&](int patch) {
        return !marked[patch] && work[patch].area < sliverShare * hexArea;
    };
    std::ranges::stable_sort(seas, {}, [&](int patch) { return work[patch].area; });
    for (const int patch : seas) {
        const int neighbour = isSliver(patch) ? work.closestNeighbour(patch, isWater) : -1;
        if (neighbour >= 0) work.absorb(neighbour, patch);
    }
    std::erase_if(seas, isSliver);
    std::ranges::stable_sort(seas, {}, [&](int patch) { return cells[patch].number; });
    return seas;
}

} // namespace

std::vector<Piece> piecesOf(const Patchwork& work, const std::vector<int>& patches) {
    std::vector<TribanId> ids(work.size());
    for (int i = 0; i < countOf(patches); ++i) ids[patches[i]] = {i + 1};
    std::vector<Piece> pieces;
    for (const int patch : patches) {
        Piece piece{{.id = ids[patch]}, work.outline(patch)};
        for (const auto& border : work[patch].borders)
            if (ids[border.first]) piece.triban.neighbours.push_back(ids[border.first]);
        pieces.push_back(std::move(piece));
    }
    return pieces;
}

void chooseHarbours(std::vector<Piece>& pieces) {
    for (Piece& piece : pieces) {
        Triban& land = piece.triban;
        if (!land.isLand()) continue;
        std::vector<TribanId> waters = land.neighbours;
        std::erase_if(waters, [&](TribanId id) {
            const Ground ground = pieces[id.value - 1].triban.ground;
            return ground == Ground::Land || ground == Ground::River;
        });
        land.harbour = {};
        if (waters.empty()) continue;
        const Geometry city = Geometry::of(land.centre);
        land.harbour = waters[cheapest(countOf(waters), [&](int i) {
            return pieces[waters[i].value - 1].geometry.distance(city);
        })];
    }
}

Map mapOf(std::vector<Piece>& pieces, Scenery scenery) {
    std::vector<Triban> tribans;
    for (Piece& piece : pieces) {
        piece.triban.outline = piece.geometry.shape();
        tribans.push_back(std::move(piece.triban));
    }
    return {std::move(tribans), std::move(scenery)};
}

Geometry geometryOf(const Frame& frame) {
    const Point a = frame.topLeft();
    const Point b = frame.bottomRight();
    return Geometry::of(Polygon{{a, {b.x, a.y}, b, {a.x, b.y}, a}});
}

std::vector<Piece> cutTribans(const Recipe& recipe, const Geometry& frame, const Geometry& land) {
    const Lattice lattice(recipe.frame.topLeft(), recipe.frame.bottomRight(), recipe.spacing);
    if (countOf(recipe.sites) + (frame.area() - land.area()) / lattice.hexArea() > limits::tribans)
        refuse("A map may have at most {} Tribans. Widen the spacing.", limits::tribans);
    std::vector<Point> cities;
    std::vector<Geometry> sites;
    for (const Site& site : recipe.sites) {
        cities.push_back(recipe.frame.projection().toMap(site.at));
        sites.push_back(Geometry::of(cities.back()));
    }

    // 1. Draw the coast, the Voronoi cells and the hexes on one sheet, and cut along every line.
    const Geometry mainland = withoutIslets(land, sites, lattice.hexArea());
    const std::vector<Geometry> faces = facesOf(frame, mainland, sites, lattice);
    std::vector<Cell> cells;
    for (const Geometry& face : faces) {
        const Point point = face.inside();
        const auto away = [&](int city) { return squaredDistance(point, cities[city]); };
        const bool onLand = mainland.intersects(Geometry::of(point));
        cells.push_back({onLand, onLand ? cheapest(countOf(cities), away) : lattice.hexAt(point)});
    }

    // 2. Sew the faces back together into Tribans.
    Patchwork work(faces);
    joinWithinCells(work, cells);
    std::vector<int> patches = homesOf(recipe, sites, work, cells);
    adoptStrayLand(work, cells, patches);
    for (const int sea : seasOf(recipe, work, cells, lattice.hexArea())) patches.push_back(sea);

    // 3. Give the land its cities.
    std::vector<Piece> pieces = piecesOf(work, patches);
    for (Piece& sea : std::span(pieces).subspan(cities.size()))
        sea.triban.centre = sea.geometry.middle();
    for (int i = 0; i < countOf(cities); ++i) {
        const Site& site = recipe.sites[i];
        Triban& triban = pieces[i].triban;
        triban.ground = Ground::Land;
        triban.name = site.name;
        triban.where = "at " + site.name;
        triban.centre = cities[i];
        triban.port = site.port;
        triban.beaches = site.beaches;
        triban.terrain = site.terrain;
    }
    return pieces;
}

} // namespace periplus
