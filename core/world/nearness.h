#pragma once

#include "core/world/map.h"

namespace periplus {

/// A key by which to sort Tribans: how far each is from `origin`, in a straight line.
inline auto awayFrom(const Map& map, TribanId origin) {
    return [&map, origin](TribanId triban) {
        return distance(map[triban].centre, map[origin].centre);
    };
}

} // namespace periplus
