#pragma once

#include "core/dice/dice.h"

namespace periplus {

/// Steers a rule down each of its paths in turn, like an odometer whose wheels are the dice.
class EveryOutcome final : public Dice {
public:
    int face(const Die& die) override;
    /// However many ties it takes, it is one even chance.
    bool contest(const Die&, const Die&) override { return face({.sides = 2}) == 1; }

    /// The probability of the path just run.
    double weight() const { return weight_; }

    /// Turns to the next path. False when there is none.
    bool next();

private:
    /// A run of faces that mean the same.
    struct Wheel {
        int first;
        int last;
        int sides;
    };

    std::vector<Wheel> wheels_;
    std::size_t depth_ = 0;
    double weight_ = 1;
};

/// Calls `take(rule(dice), probability)` once for each way that the rule's dice can fall.
template <class Rule, class Take>
void forEachOutcome(Rule rule, Take take) {
    EveryOutcome dice;
    do {
        const auto outcome = rule(dice);
        take(outcome, dice.weight());
    } while (dice.next());
}

/// Of a rule that gives a number. For one that gives yes or no, it is the chance of yes.
template <class Rule>
double meanOf(Rule rule) {
    double mean = 0;
    forEachOutcome(rule, [&](double outcome, double chance) { mean += outcome * chance; });
    return mean;
}

} // namespace periplus
