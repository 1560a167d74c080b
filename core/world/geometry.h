#pragma once

#include <cmath>
#include <numbers>
#include <vector>

namespace periplus {

/// Kilometres east and south of a map's origin.
struct Point {
    double x = 0;
    double y = 0;

    auto operator<=>(const Point&) const = default;
};

using Line = std::vector<Point>;
/// A closed outer ring, then any holes.
using Polygon = std::vector<Line>;
using Shape = std::vector<Polygon>;

constexpr double radiansPerDegree = std::numbers::pi / 180;

inline double distance(Point a, Point b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

/// For comparing, where the root is not needed.
inline double squaredDistance(Point a, Point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/// Of hexes whose centres are so far apart.
inline double hexAreaOf(double spacing) {
    return spacing * spacing * std::numbers::sqrt3 / 2;
}

/// Degrees clockwise from north, rounded so that no platform's last bit can change a rule.
inline double bearing(Point from, Point to) {
    const double degrees = std::atan2(to.x - from.x, from.y - to.y) / radiansPerDegree;
    return std::fmod(std::round(degrees * 100) / 100 + 360, 360);
}

struct LonLat {
    double lon = 0;
    double lat = 0;
};

/// An equirectangular projection, true to scale at its origin.
struct Projection {
    static constexpr double kmPerDegree = 111.2;

    LonLat origin;

    Point toMap(LonLat place) const {
        return {(place.lon - origin.lon) * kmPerDegreeEast(),
                (origin.lat - place.lat) * kmPerDegree};
    }
    LonLat toGlobe(Point point) const {
        return {origin.lon + point.x / kmPerDegreeEast(), origin.lat - point.y / kmPerDegree};
    }
    double kmPerDegreeEast() const { return kmPerDegree * std::cos(origin.lat * radiansPerDegree); }
};

/// The part of the globe that a map shows.
struct Frame {
    double west = 0;
    double south = 0;
    double east = 0;
    double north = 0;

    Projection projection() const { return {{(west + east) / 2, (south + north) / 2}}; }
    Point topLeft() const { return projection().toMap({west, north}); }
    Point bottomRight() const { return projection().toMap({east, south}); }
    bool isValid() const {
        return west < east && south < north && west >= -180 && east <= 180 && south >= -85 &&
               north <= 85;
    }
};

} // namespace periplus
