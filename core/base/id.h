#pragma once

#include <compare>

namespace periplus {

/// Names one thing of a kind. Ids count from 1, and the default names nothing.
template <class Thing>
struct Id {
    using Subject = Thing;

    int value = 0;

    explicit operator bool() const { return value != 0; }
    auto operator<=>(const Id&) const = default;
};

template <class T>
concept AnyId = requires { typename T::Subject; };

} // namespace periplus
