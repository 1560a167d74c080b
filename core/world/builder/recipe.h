#pragma once

#include "core/base/bounded.h"
#include "core/world/map.h"

namespace periplus {

/// A city, around which a land Triban is cut.
struct Site {
    std::string name;
    LonLat at;
    bool port = false;
    std::optional<Bounded<0, 100>> beaches;
    Country terrain = Country::Open;
};
BOOST_DESCRIBE_STRUCT(Site, (), (name, at, port, beaches, terrain))

/// A name for the water at or near a point.
struct Landmark {
    std::string name;
    LonLat at;
    std::string where; ///< if empty, "off" and the name
};
BOOST_DESCRIBE_STRUCT(Landmark, (), (name, at, where))

/// A stretch of river that is one Triban, drawn from its lower end.
struct Stretch {
    std::string name;
    std::string where;
    std::vector<LonLat> line;
};
BOOST_DESCRIBE_STRUCT(Stretch, (), (name, where, line))

/// The first stretch is the estuary. Only river craft go beyond it.
struct RiverPlan {
    std::vector<Stretch> stretches;
};
BOOST_DESCRIBE_STRUCT(RiverPlan, (), (stretches))

struct LinkPlan {
    std::string from;
    std::string to;
};
BOOST_DESCRIBE_STRUCT(LinkPlan, (), (from, to))

BOOST_DESCRIBE_STRUCT(Frame, (), (west, south, east, north))

/// All that the builder needs beside a coastline.
struct Recipe {
    Frame frame;
    Bounded<5, 2000> spacing{100}; ///< km between the centres of sea Tribans
    std::vector<Site> sites;
    std::vector<Landmark> landmarks;
    std::vector<Landmark> seas;
    std::vector<RiverPlan> rivers;
    std::vector<std::vector<LonLat>> channels; ///< straits too narrow for the coastline to show
    std::vector<LinkPlan> open;
    std::vector<LinkPlan> closed;
};
BOOST_DESCRIBE_STRUCT(Recipe, (),
                      (frame, spacing, sites, landmarks, seas, rivers, channels, open, closed))

} // namespace periplus
