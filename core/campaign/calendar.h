#pragma once

#include "core/base/reflect.h"

#include <fmt/core.h>

namespace periplus {

/// Decimo's year begins with winter.
BOOST_DEFINE_ENUM_CLASS(Season, Winter, Spring, Summer, Autumn)

struct Date {
    int year = 1; ///< negative BC; there is no year 0
    Season season = Season::Spring;

    Date next() const {
        if (season != Season::Autumn)
            return {year, static_cast<Season>(static_cast<int>(season) + 1)};
        return {year == -1 ? 1 : year + 1, Season::Winter};
    }
    auto operator<=>(const Date&) const = default;
};

inline std::string yearText(int year) {
    return year < 0 ? fmt::format("{} BC", -year) : fmt::format("AD {}", year);
}

inline std::string yearsText(int first, int last) {
    if (first == last) return yearText(first);
    return last < 0 ? fmt::format("{} to {}", -first, yearText(last))
                    : fmt::format("{} to {}", yearText(first), yearText(last));
}

inline std::string dateText(Date date) {
    return fmt::format("{}, {}", capitalised(nameOf(date.season)), yearText(date.year));
}

} // namespace periplus
