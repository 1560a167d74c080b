#pragma once

// The kinds of value that a TOML file holds, beside those of core/base/reflect.h.

#include <string_view>

namespace periplus {

template <class T>
concept Dictionary = requires { typename T::mapped_type; };

template <class T>
concept Notation = requires(std::string_view text) { T::parse(text); };

template <class T>
concept BoundedNumber = requires { T::most; };

} // namespace periplus
