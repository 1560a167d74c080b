#pragma once

#include "core/world/geometry.h"

#include <memory>
#include <span>

struct GEOSGeom_t;
struct GEOSPrepGeom_t;

namespace periplus {

/// A GEOS geometry as a value. A failure inside GEOS is a Refusal.
class Geometry {
public:
    static Geometry of(Point point);
    static Geometry of(const Line& line);
    static Geometry of(const Polygon& polygon);
    static Geometry collection(std::span<const Geometry> parts);

    Geometry repaired() const;
    Geometry united() const;
    Geometry intersection(const Geometry& other) const;
    Geometry without(const Geometry& other) const;
    Geometry buffered(double width) const;
    Geometry boundary() const;
    /// The edges of these points' Voronoi cells, out to a frame.
    Geometry voronoiEdges(const Geometry& frame) const;
    /// The faces that these lines enclose. Neighbouring faces share their vertices exactly.
    std::vector<Geometry> faces() const;

    std::vector<Geometry> polygons() const;
    Shape shape() const;
    double area() const;
    double distance(const Geometry& other) const;
    bool intersects(const Geometry& other) const;
    /// Some point that is inside.
    Point inside() const;
    /// The centroid or, if that is near an edge, the point farthest from one.
    Point middle() const;

private:
    explicit Geometry(GEOSGeom_t* owned);
    Point point() const;

    std::shared_ptr<GEOSGeom_t> geometry_;
    mutable std::shared_ptr<const GEOSPrepGeom_t> index_; ///< made by the first `intersects`
};

} // namespace periplus
