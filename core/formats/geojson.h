#pragma once

#include "core/formats/files.h"
#include "core/world/map.h"

namespace periplus {

Map readMap(const Document& file);
std::string writeMap(const Map& map);

/// The polygons of any GeoJSON FeatureCollection.
Shape readCoastline(const Document& file, const Projection& projection);

} // namespace periplus
