#pragma once

#include "core/dice/every_outcome.h"

#include <map>

namespace periplus {

/// The exact odds of a rule that is run again and again. Equal states are merged after each step,
/// and the rule is run through its outcomes only once for each state.
template <class State, class Rule>
class Chain {
public:
    /// `rule(state, dice)` returns the next state.
    Chain(State start, Rule rule) : rule_(rule) { chances_[indexOf(start)] = 1; }

    /// Goes on from wherever another rule has left off.
    template <class Earlier>
    Chain(const Chain<State, Earlier>& earlier, Rule rule) : rule_(rule) {
        earlier.forEach([&](const State& state, double chance) {
            const std::size_t i = indexOf(state);
            chances_[i] = chance;
        });
    }

    void step() {
        for (std::size_t i = 0, known = states_.size(); i < known; ++i)
            if (chances_[i] > 0 && exits_[i].empty()) explore(i);
        std::vector<double> next(states_.size());
        for (std::size_t i = 0; i < next.size(); ++i)
            for (const auto& [to, chance] : exits_[i]) next[to] += chances_[i] * chance;
        chances_ = std::move(next);
    }

    /// Calls `take(state, probability)` for each state that is possible now.
    template <class Take>
    void forEach(Take take) const {
        for (std::size_t i = 0; i < states_.size(); ++i)
            if (chances_[i] > 0) take(states_[i], chances_[i]);
    }

private:
    std::size_t indexOf(const State& state) {
        const auto [entry, isNew] = indices_.try_emplace(state, states_.size());
        if (isNew) {
            states_.push_back(state);
            exits_.emplace_back();
            chances_.push_back(0);
        }
        return entry->second;
    }

    void explore(std::size_t from) {
        const State state = states_[from];
        std::map<std::size_t, double> exits;
        forEachOutcome([&](Dice& dice) { return rule_(state, dice); },
                       [&](const State& next, double chance) { exits[indexOf(next)] += chance; });
        exits_[from].assign(exits.begin(), exits.end());
    }

    Rule rule_;
    std::map<State, std::size_t> indices_;
    std::vector<State> states_;
    std::vector<std::vector<std::pair<std::size_t, double>>> exits_;
    std::vector<double> chances_;
};

} // namespace periplus
