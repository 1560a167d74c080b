#pragma once

#include "core/base/reflect.h"

#include <array>

namespace periplus {

/// One value for each enumerator. In a file, it is a table with their names as its keys.
template <NamedEnum E, class T>
struct EnumMap {
    using Key = E;

    std::array<T, boost::mp11::mp_size<boost::describe::describe_enumerators<E>>::value> values{};

    const T& operator[](E key) const { return values[static_cast<std::size_t>(key)]; }
    T& operator[](E key) { return values[static_cast<std::size_t>(key)]; }
};

} // namespace periplus
