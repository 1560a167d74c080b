#pragma once

#include <algorithm>
#include <iterator>

namespace periplus {

template <class Range, class T>
bool contains(const Range& range, const T& value) {
    return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

template <class Range>
int countOf(const Range& range) {
    return static_cast<int>(std::size(range));
}

constexpr int divideRoundingUp(int number, int divisor) {
    return (number + divisor - 1) / divisor;
}

/// Joins lambdas into one visitor for a variant.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace periplus
