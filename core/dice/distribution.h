#pragma once

#include <cstddef>
#include <vector>

namespace periplus {

/// The probability of each count, from 0 up.
class Distribution {
public:
    static Distribution certain(int count) {
        Distribution only;
        only.add(count, 1);
        return only;
    }

    void add(int count, double probability) {
        if (count >= size()) chances_.resize(static_cast<std::size_t>(count) + 1);
        chances_[count] += probability;
    }

    int size() const { return static_cast<int>(chances_.size()); }
    double operator[](int count) const { return count < size() ? chances_[count] : 0; }

    double mean() const {
        double sum = 0;
        for (int count = 0; count < size(); ++count) sum += count * chances_[count];
        return sum;
    }

    /// Of the sum of two independent counts.
    Distribution plus(const Distribution& other) const {
        Distribution sum;
        for (int b = other.size() - 1; b >= 0; --b) {
            if (other[b] == 0) continue;
            for (int a = size() - 1; a >= 0; --a) sum.add(a + b, chances_[a] * other[b]);
        }
        return sum;
    }

private:
    std::vector<double> chances_;
};

} // namespace periplus
