#pragma once

#include "core/campaign/rules.h"
#include "core/world/map.h"

namespace periplus {

struct NameList {
    std::string people;
    std::vector<std::string> ships;
    std::vector<std::string> leaders;
};
BOOST_DESCRIBE_STRUCT(NameList, (), (people, ships, leaders))

/// Names for what play creates. In a pattern, "{}" stands for a place.
struct Names {
    std::string squadron;
    std::string convoy;
    std::string army;
    std::string nomads;
    std::vector<std::string> colours; ///< for new states
    std::vector<NameList> lists;
};
BOOST_DESCRIBE_STRUCT(Names, (), (squadron, convoy, army, nomads, colours, lists))

/// What play does not change.
struct World {
    Map map;
    Rules rules;
    Names names;
};

} // namespace periplus
