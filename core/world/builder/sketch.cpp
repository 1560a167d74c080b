#include "core/world/builder/sketch.h"

#include "core/base/algorithm.h"
#include "core/base/refusal.h"
#include "core/world/builder/naming.h"
#include "core/world/builder/patchwork.h"

namespace periplus {

Frame frameForPicture(double width, double height) {
    constexpr double halfSpan = 7; // degrees, which only set how far the map can be zoomed
    const double scale = halfSpan / std::max(width, height);
    return {-width * scale, -height * scale, width * scale, height * scale};
}

Map buildSketch(const std::vector<Pin>& pins, Scenery scenery) {
    // Land comes first, as the naming of waters needs.
    std::vector<Pin> sorted = pins;
    std::ranges::stable_partition(sorted,
                                  [](const Pin& pin) { return pin.ground == Ground::Land; });
    Recipe recipe{.frame = scenery.frame};
    std::vector<Geometry> points;
    for (const Pin& pin : sorted) {
        if (pin.ground == Ground::Land) recipe.sites.push_back({pin.name});
        points.push_back(Geometry::of(pin.at));
    }
    if (recipe.sites.size() < 2 || recipe.sites.size() == pins.size())
        refuse("Place at least two Tribans of land, and one of sea.");

    const Geometry frame = geometryOf(scenery.frame);
    std::vector<Geometry> faces =
        Geometry::collection(
            std::vector{frame.boundary(), Geometry::collection(points).voronoiEdges(frame)})
            .faces();
    std::erase_if(faces, [&](const Geometry& face) {
        return !frame.intersects(Geometry::of(face.inside()));
    });
    std::vector<int> patches(sorted.size(), -1);
    for (int face = 0; face < countOf(faces); ++face) {
        const Point inside = faces[face].inside();
        patches[cheapest(countOf(sorted),
                         [&](int pin) { return squaredDistance(inside, sorted[pin].at); })] = face;
    }
    if (contains(patches, -1)) refuse("Two Tribans are in one place.");

    std::vector<Piece> pieces = piecesOf(Patchwork(faces), patches);
    for (int i = 0; i < countOf(sorted); ++i) {
        Triban& triban = pieces[i].triban;
        triban.name = sorted[i].name;
        triban.ground = sorted[i].ground;
        triban.centre = sorted[i].at;
        triban.where = triban.isLand() ? "at " + triban.name : "in " + the(triban.name);
    }
    chooseHarbours(pieces);
    for (Piece& piece : pieces) piece.triban.port = static_cast<bool>(piece.triban.harbour);
    nameWaters(recipe, pieces);
    return mapOf(pieces, std::move(scenery));
}

} // namespace periplus
