#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace periplus {

/// Bad input, or a failure outside the program. The message is for the player and names the cause.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

template <class... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> message, Args&&... args) {
    throw Refusal(fmt::format(message, std::forward<Args>(args)...));
}

} // namespace periplus
