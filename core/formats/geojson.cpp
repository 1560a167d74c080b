#include "core/formats/geojson.h"

#include "core/base/limits.h"
#include "core/formats/json.h"

#include <fmt/format.h>

namespace periplus {

BOOST_DESCRIBE_STRUCT(Triban, (),
                      (id, name, where, ground, neighbours, port, beaches, harbour, terrain))

namespace {

constexpr std::string_view mapFormat = "periplus-map/1";

/// GeoJSON's coordinates, to and from points on a map.
struct Coordinates {
    Projection projection;

    Json write(Point point) const {
        const auto rounded = [](double degrees) { return std::round(degrees * 1e4) / 1e4; };
        const LonLat place = projection.toGlobe(point);
        return {rounded(place.lon), rounded(place.lat)};
    }

    template <List T>
    Json write(const T& parts) const {
        Json list = Json::array();
        for (const auto& part : parts) list.push_back(write(part));
        return list;
    }

    template <class T>
    T read(const Json& json) const {
        if constexpr (List<T>) {
            T parts;
            for (const Json& part : json) parts.push_back(read<typename T::value_type>(part));
            if (parts.empty()) refuse("a shape has no points");
            return parts;
        } else {
            const LonLat place{json.at(0).get<double>(), json.at(1).get<double>()};
            if (std::abs(place.lon) > 360 || std::abs(place.lat) > 90)
                refuse("{} is not a longitude and a latitude", json.dump());
            return projection.toMap(place);
        }
    }

    /// Empty, if the geometry is not an area.
    Shape readShape(const Json& geometry) const {
        const std::string type = geometry.is_object() ? geometry.at("type") : "";
        if (type == "Polygon") return {read<Polygon>(geometry.at("coordinates"))};
        return type == "MultiPolygon" ? read<Shape>(geometry.at("coordinates")) : Shape();
    }
};

std::string feature(Json properties, std::string_view type, Json coordinates) {
    return Json{{"type", "Feature"},
                {"properties", std::move(properties)},
                {"geometry", {{"type", type}, {"coordinates", std::move(coordinates)}}}}
        .dump();
}

/// Runs a reader over a file's JSON, and names the file in whatever goes wrong.
template <class Read>
auto reading(const Document& file, Read read) {
    const Json json = parseJson(file);
    return within(file.name, [&] {
        try {
            return read(json);
        } catch (const Json::exception& error) {
            refuse("{}", causeOf(error));
        }
    });
}

Triban tribanOf(const Json& item, const Coordinates& coordinates) {
    const Json& properties = item.at("properties");
    auto triban = fromJson<Triban>(properties);
    if (!isName(triban.name)) refuse("Triban {} needs a name.", triban.id.value);
    if (triban.where.empty()) triban.where = "at " + triban.name;
    triban.centre = coordinates.read<Point>(properties.at("centre"));
    triban.outline = coordinates.readShape(item.at("geometry"));
    if (triban.outline.empty()) refuse("{} needs an outline.", triban.name);
    return triban;
}

Map mapOf(const Json& json) {
    if (!json.is_object() || json.value("format", "") != mapFormat)
        refuse(R"(This is not a Periplus map: its "format" is not "{}".)", mapFormat);
    const Json& box = json.at("bbox");
    Scenery scenery{.frame = {box.at(0), box.at(1), box.at(2), box.at(3)}};
    if (!scenery.frame.isValid()) refuse("The bbox must be west, south, east and north.");
    const Coordinates coordinates{scenery.frame.projection()};
    std::vector<Triban> tribans;
    for (const Json& item : json.at("features")) {
        const Json& properties = item.at("properties");
        const Json& points = item.at("geometry").at("coordinates");
        const std::string kind = properties.value("scenery", "");
        if (kind.empty()) tribans.push_back(tribanOf(item, coordinates));
        if (kind == "land") scenery.land = coordinates.readShape(item.at("geometry"));
        if (kind == "picture")
            scenery.picture =
                std::make_shared<std::string>(properties.at("base64").get<std::string>());
        if (kind == "river") scenery.rivers.push_back(coordinates.read<Line>(points));
        if (kind == "sea")
            scenery.seas.push_back({properties.at("name"), coordinates.read<Point>(points)});
        if (std::ssize(tribans) > limits::tribans) break; // and Map refuses it
    }
    std::ranges::sort(tribans, {}, &Triban::id);
    return {std::move(tribans), std::move(scenery)};
}

} // namespace

Map readMap(const Document& file) {
    return reading(file, mapOf);
}

std::string writeMap(const Map& map) {
    const auto& [frame, land, rivers, seas, picture] = map.scenery();
    const Coordinates coordinates{frame.projection()};
    std::vector<std::string> features;
    for (const Triban& triban : map) {
        Json properties = toJson(triban, Fields::NotDefault);
        properties["centre"] = coordinates.write(triban.centre);
        features.push_back(feature(properties, "MultiPolygon", coordinates.write(triban.outline)));
    }
    if (!land.empty())
        features.push_back(feature({{"scenery", "land"}}, "MultiPolygon", coordinates.write(land)));
    if (picture)
        features.push_back(feature({{"scenery", "picture"}, {"base64", *picture}}, "Point",
                                   coordinates.write(frame.topLeft())));
    for (const Line& river : rivers)
        features.push_back(feature({{"scenery", "river"}}, "LineString", coordinates.write(river)));
    for (const Caption& sea : seas)
        features.push_back(
            feature({{"scenery", "sea"}, {"name", sea.name}}, "Point", coordinates.write(sea.at)));
    return fmt::format("{{\"type\":\"FeatureCollection\",\"format\":\"{}\",\"bbox\":[{},{},{},{}],"
                       "\"features\":[\n{}\n]}}\n",
                       mapFormat, frame.west, frame.south, frame.east, frame.north,
                       fmt::join(features, ",\n"));
}

Shape readCoastline(const Document& file, const Projection& projection) {
    return reading(file, [&](const Json& json) {
        Shape land;
        for (const Json& item : json.at("features"))
            for (Polygon& polygon : Coordinates{projection}.readShape(item.at("geometry")))
                land.push_back(std::move(polygon));
        return land;
    });
}

} // namespace periplus
