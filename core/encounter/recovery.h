#pragma once

#include "core/base/bounded.h"
#include "core/base/reflect.h"

namespace periplus {

/// How many of those who fell in a land battle come back to the ranks.
struct Recovery {
    Bounded<1, 100> holderOneIn;
    Bounded<0, 100> otherPercent;

    int of(int dead, bool holdsField) const {
        return holdsField ? dead / holderOneIn : dead * otherPercent / 100;
    }
};
BOOST_DESCRIBE_STRUCT(Recovery, (), (holderOneIn, otherPercent))

} // namespace periplus
