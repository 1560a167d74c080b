#include "core/world/builder/geos.h"

#include "core/base/refusal.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include <string>

namespace periplus {
namespace {

constexpr double gridKm = 0.01;
constexpr int segmentsPerQuadrant = 6;

thread_local std::string lastError;

GEOSContextHandle_t context() {
    thread_local const std::shared_ptr<GEOSContextHandle_HS> handle = [] {
        std::shared_ptr<GEOSContextHandle_HS> made(GEOS_init_r(), GEOS_finish_r);
        GEOSContext_setErrorMessageHandler_r(
            made.get(), [](const char* message, void*) { lastError = message; }, nullptr);
        return made;
    }();
    return handle.get();
}

template <class T>
T* checked(T* result) {
    if (!result) refuse("The map's geometry cannot be worked: {}", lastError);
    return result;
}

GEOSCoordSequence* sequenceOf(const Line& line) {
    auto* sequence = checked(GEOSCoordSeq_create_r(context(), line.size(), 2));
    for (unsigned i = 0; i < line.size(); ++i)
        GEOSCoordSeq_setXY_r(context(), sequence, i, line[i].x, line[i].y);
    return sequence;
}

Line lineOf(const GEOSGeometry* ring) {
    const auto* sequence = checked(GEOSGeom_getCoordSeq_r(context(), ring));
    Line line(GEOSGetNumCoordinates_r(context(), ring));
    for (unsigned i = 0; i < line.size(); ++i)
        GEOSCoordSeq_getXY_r(context(), sequence, i, &line[i].x, &line[i].y);
    return line;
}

} // namespace

Geometry::Geometry(GEOSGeom_t* owned)
    : geometry_(checked(owned), [](GEOSGeometry* g) { GEOSGeom_destroy_r(context(), g); }) {}

Geometry Geometry::of(Point point) {
    return Geometry(GEOSGeom_createPointFromXY_r(context(), point.x, point.y));
}

Geometry Geometry::of(const Line& line) {
    return Geometry(GEOSGeom_createLineString_r(context(), sequenceOf(line)));
}

Geometry Geometry::of(const Polygon& polygon) {
    std::vector<GEOSGeometry*> rings;
    for (const Line& ring : polygon)
        rings.push_back(checked(GEOSGeom_createLinearRing_r(context(), sequenceOf(ring))));
    return Geometry(
        GEOSGeom_createPolygon_r(context(), rings.at(0), rings.data() + 1, rings.size() - 1));
}

Geometry Geometry::collection(std::span<const Geometry> parts) {
    std::vector<GEOSGeometry*> copies;
    for (const Geometry& part : parts)
        copies.push_back(checked(GEOSGeom_clone_r(context(), part.geometry_.get())));
    return Geometry(GEOSGeom_createCollection_r(context(), GEOS_GEOMETRYCOLLECTION, copies.data(),
                                                copies.size()));
}

Geometry Geometry::repaired() const {
    return Geometry(GEOSMakeValid_r(context(), geometry_.get()));
}

Geometry Geometry::united() const {
    return Geometry(GEOSUnaryUnion_r(context(), geometry_.get()));
}

Geometry Geometry::intersection(const Geometry& other) const {
    return Geometry(GEOSIntersection_r(context(), geometry_.get(), other.geometry_.get()));
}

Geometry Geometry::without(const Geometry& other) const {
    return Geometry(GEOSDifference_r(context(), geometry_.get(), other.geometry_.get()));
}

Geometry Geometry::buffered(double width) const {
    return Geometry(GEOSBuffer_r(context(), geometry_.get(), width, segmentsPerQuadrant));
}

Geometry Geometry::boundary() const {
    return Geometry(GEOSBoundary_r(context(), geometry_.get()));
}

Geometry Geometry::voronoiEdges(const Geometry& frame) const {
    return Geometry(GEOSVoronoiDiagram_r(context(), geometry_.get(), frame.geometry_.get(), 0, 1));
}

std::vector<Geometry> Geometry::faces() const {
    const Geometry noded(GEOSUnaryUnionPrec_r(context(), geometry_.get(), gridKm));
    const GEOSGeometry* lines = noded.geometry_.get();
    return Geometry(GEOSPolygonize_r(context(), &lines, 1)).polygons();
}

std::vector<Geometry> Geometry::polygons() const {
    std::vector<Geometry> found;
    std::vector<const GEOSGeometry*> parts{geometry_.get()};
    for (std::size_t next = 0; next != parts.size();) {
        const GEOSGeometry* part = parts[next++];
        const int type = GEOSGeomTypeId_r(context(), part);
        if (type == GEOS_POLYGON && GEOSisEmpty_r(context(), part) == 0)
            found.push_back(Geometry(GEOSGeom_clone_r(context(), part)));
        if (type != GEOS_MULTIPOLYGON && type != GEOS_GEOMETRYCOLLECTION) continue;
        for (int i = 0; i < GEOSGetNumGeometries_r(context(), part); ++i)
            parts.push_back(GEOSGetGeometryN_r(context(), part, i));
    }
    return found;
}

Shape Geometry::shape() const {
    Shape shape;
    for (const Geometry& part : polygons()) {
        const GEOSGeometry* polygon = part.geometry_.get();
        Polygon& rings = shape.emplace_back(1, lineOf(GEOSGetExteriorRing_r(context(), polygon)));
        for (int i = 0; i < GEOSGetNumInteriorRings_r(context(), polygon); ++i)
            rings.push_back(lineOf(GEOSGetInteriorRingN_r(context(), polygon, i)));
    }
    return shape;
}

double Geometry::area() const {
    double area = 0;
    GEOSArea_r(context(), geometry_.get(), &area);
    return area;
}

double Geometry::distance(const Geometry& other) const {
    double distance = 0;
    GEOSDistance_r(context(), geometry_.get(), other.geometry_.get(), &distance);
    return distance;
}

bool Geometry::intersects(const Geometry& other) const {
    if (!index_)
        index_.reset(checked(GEOSPrepare_r(context(), geometry_.get())),
                     [](const auto* index) { GEOSPreparedGeom_destroy_r(context(), index); });
    return GEOSPreparedIntersects_r(context(), index_.get(), other.geometry_.get()) == 1;
}

Point Geometry::inside() const {
    return Geometry(GEOSPointOnSurface_r(context(), geometry_.get())).point();
}

Point Geometry::middle() const {
    const Geometry centroid(GEOSGetCentroid_r(context(), geometry_.get()));
    const double tolerance = std::sqrt(area()) / 50;
    const Geometry radius(GEOSMaximumInscribedCircle_r(context(), geometry_.get(), tolerance));
    const Line ends = lineOf(radius.geometry_.get());
    const double clearance = intersects(centroid) ? boundary().distance(centroid) : 0;
    return clearance > 0.75 * periplus::distance(ends[0], ends[1]) ? centroid.point() : ends[0];
}

Point Geometry::point() const {
    return lineOf(geometry_.get()).at(0);
}

} // namespace periplus
