#pragma once

#include "core/encounter/battle_result.h"
#include "core/encounter/encounter.h"

namespace periplus {

/// A battle with fewer models than units. Each model stands for whole units, so that no rounding
/// can gain or lose one.
class Scale {
public:
    /// `models` are shared between the sides as their numbers are. With 0, there is one for each
    /// unit. No side gets more than `mostASide`.
    Scale(Encounter full, int models, int mostASide);

    /// Its units are the models, with ids from 1.
    const Encounter& encounter() const { return scaled_; }
    const Encounter& full() const { return full_; }
    /// The units that a model stands for, by its place from 0.
    const std::vector<Encounter::Unit>& membersOf(int model) const { return members_.at(model); }
    int size() const { return static_cast<int>(members_.size()); }

    /// Ships share their model's fate. On land, a model's share of dead is spread over its units.
    BattleResult enlarge(const BattleResult& ofModels) const;

private:
    void addModels(int side, int models);

    Encounter full_;
    Encounter scaled_;
    std::vector<std::vector<Encounter::Unit>> members_;
};

/// Splits a total as nearly as can be by weights. No part is more than its weight, if the total is
/// not more than theirs.
std::vector<int> apportion(int total, const std::vector<int>& weights);

} // namespace periplus
