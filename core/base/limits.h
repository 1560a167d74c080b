#pragma once

#include <cstddef>

namespace periplus::limits {

constexpr int tribans = 5'000;
constexpr int kingdoms = 200;
constexpr int ships = 20'000;
constexpr int armyUnits = 10'000;
constexpr int leaderScore = 1'000'000;
constexpr std::size_t nameBytes = 200;
constexpr std::size_t fileBytes = std::size_t{64} << 20U;
constexpr std::size_t noteBytes = std::size_t{200} << 10U;
constexpr std::size_t pictureBytes = std::size_t{100} << 20U;
constexpr int nesting = 64;

} // namespace periplus::limits
