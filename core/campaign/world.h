#pragma once

#include "core/campaign/rules.h"
#include "core/world/map.h"

namespace periplus {

struct NameList {
    std::string people;
    std::vector<std::string> ships;
};
BOOST_DESCRIBE_STRUCT(NameList, (), (people, ships))

/// Names for what play creates. In a pattern, "{}" stands for a place.
struct Names {
    std::string squadron;
    std::string convoy;
    std::string army;
    std::vector<NameList> lists;
};
BOOST_DESCRIBE_STRUCT(Names, (), (squadron, convoy, army, lists))

/// What play does not change.
struct World {
    Map map;
    Rules rules;
    Names names;
};

} // namespace periplus
