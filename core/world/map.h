#pragma once

#include "core/base/id.h"
#include "core/base/reflect.h"
#include "core/world/geometry.h"

#include <memory>
#include <optional>
#include <string>

namespace periplus {

struct Triban;
using TribanId = Id<Triban>;

BOOST_DEFINE_ENUM_CLASS(Ground, Land, Sea, Estuary, River)

BOOST_DEFINE_ENUM_CLASS(Country, Open, Forest, Desert, Mountain)

/// One step by water.
struct Passage {
    TribanId to;
    double bearing = 0;
};

/// One area of the map.
struct Triban {
    TribanId id;
    std::string name;
    std::string where; ///< as a sentence puts it: "off Mylae", "at Roma"
    Ground ground = Ground::Sea;
    Point centre; ///< on land, the city
    Shape outline;
    std::vector<TribanId> neighbours;
    bool port = false;
    std::optional<int> beaches; ///< beaching places, where the map overrides the rules
    TribanId harbour;           ///< of a coastal land Triban: the water nearest its city

    Country terrain = Country::Open;

    // Derived by Map from the neighbours.
    std::vector<Passage> passages; ///< to adjoining water
    std::vector<TribanId> shores;  ///< adjoining land

    bool isLand() const { return ground == Ground::Land; }
    bool isOpenSea() const { return ground == Ground::Sea && shores.empty(); }
};

/// A name written across the water.
struct Caption {
    std::string name;
    Point at;
};

/// What is drawn but plays no part.
struct Scenery {
    Frame frame;
    Shape land;
    std::vector<Line> rivers;
    std::vector<Caption> seas;
    /// The player's own map, which then fills the frame in place of all the rest: a JPEG or a PNG,
    /// in base 64.
    std::shared_ptr<const std::string> picture;
};

/// A graph of Tribans, which is all that the game knows of geography.
class Map {
public:
    Map() = default;
    /// The Tribans' ids must count from 1. A link given from one end serves both.
    Map(std::vector<Triban> tribans, Scenery scenery);

    const Triban& operator[](TribanId id) const { return tribans_.at(id.value - 1); }
    bool has(TribanId id) const { return id.value >= 1 && id.value <= size(); }
    int size() const { return static_cast<int>(tribans_.size()); }
    auto begin() const { return tribans_.begin(); }
    auto end() const { return tribans_.end(); }
    const Scenery& scenery() const { return scenery_; }

    bool adjoin(TribanId a, TribanId b) const;

    /// Refuses an unknown name, and suggests the nearest.
    TribanId named(std::string_view name) const;

private:
    std::vector<Triban> tribans_;
    Scenery scenery_;
};

/// By Triban id: how many waters are joined to a water, counting itself. It is 0 for land.
std::vector<int> watersJoinedTo(const Map& map);

} // namespace periplus
