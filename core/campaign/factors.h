#pragma once

#include "core/campaign/event.h"

namespace periplus {

/// All that is added to a die.
inline int sumOf(const std::vector<Factor>& factors) {
    int sum = 0;
    for (const Factor& factor : factors) sum += factor.value;
    return sum;
}

} // namespace periplus
