#pragma once

#include <string>
#include <string_view>

namespace periplus {

/// The faces on which something happens, written "1-2 of D6".
struct Chance {
    int first = 1;
    int last = 1;
    int sides = 6;

    static Chance parse(std::string_view text);
    std::string text() const;
    bool includes(int face) const { return face >= first && face <= last; }
    bool operator==(const Chance&) const = default;
};

/// A number to be diced, written "D6+2" or "3D6". A plain "0" needs no die.
struct Amount {
    int dice = 0;
    int sides = 6;
    int plus = 0;

    static Amount parse(std::string_view text);
    std::string text() const;
    double mean() const { return dice * (sides + 1) / 2.0 + plus; }
    bool operator==(const Amount&) const = default;
};

} // namespace periplus
