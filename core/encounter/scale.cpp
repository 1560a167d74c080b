#include "core/encounter/scale.h"

#include "core/base/algorithm.h"

#include <numeric>
#include <tuple>
#include <utility>

namespace periplus {
namespace {

using Units = std::vector<Encounter::Unit>;

auto kindOf(const Encounter::Unit& unit) {
    return std::tie(unit.class_, unit.crew, unit.hull, unit.kingdom);
}

/// Like goes with like, where there are models enough.
std::vector<Units> kindsOf(const Units& units, int models) {
    std::vector<Units> kinds;
    for (const Encounter::Unit& unit : units) {
        const auto kind = std::ranges::find_if(
            kinds, [&](const Units& each) { return kindOf(each[0]) == kindOf(unit); });
        (kind == kinds.end() ? kinds.emplace_back() : *kind).push_back(unit);
    }
    if (countOf(kinds) <= models) return kinds;
    Units all;
    for (const Units& kind : kinds) all.insert(all.end(), kind.begin(), kind.end());
    return {all};
}

} // namespace

std::vector<int> apportion(int total, const std::vector<int>& weights) {
    const std::int64_t whole = std::max(1, std::accumulate(weights.begin(), weights.end(), 0));
    std::vector<int> parts;
    std::int64_t sum = 0;
    int given = 0;
    for (const int weight : weights) {
        sum += weight;
        const auto upToHere = static_cast<int>((2 * sum * total + whole) / (2 * whole));
        parts.push_back(upToHere - std::exchange(given, upToHere));
    }
    return parts;
}

Scale::Scale(Encounter full, int models, int mostASide) : full_(std::move(full)), scaled_(full_) {
    const std::vector counts{countOf(full_.sides[0].units), countOf(full_.sides[1].units)};
    const int all = counts[0] + counts[1];
    if (models < 0 || models == 1) refuse("A battle needs at least two models.");
    models = std::min(
        {models == 0 ? all : models, all, mostASide * all / std::max(counts[0], counts[1])});
    const int first = std::clamp(apportion(models, counts)[0], 1, models - 1);
    addModels(0, first);
    addModels(1, models - first);
}

void Scale::addModels(int side, int models) {
    const Units& units = full_.sides[side].units;
    Units& made = scaled_.sides[side].units;
    made.clear();
    const std::vector<Units> kinds =
        models == countOf(units) ? std::vector(1, units) : kindsOf(units, models);

    // Each kind has one model, and the rest go wherever a model stands for the most.
    std::vector<int> shares(kinds.size(), 1);
    for (int left = models - countOf(kinds); left > 0; --left) {
        std::size_t most = 0;
        for (std::size_t kind = 1; kind < kinds.size(); ++kind)
            if (countOf(kinds[kind]) * shares[most] > countOf(kinds[most]) * shares[kind])
                most = kind;
        ++shares[most];
    }
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        auto next = kinds[kind].begin();
        for (const int count : apportion(countOf(kinds[kind]), std::vector(shares[kind], 1))) {
            const Units& members = members_.emplace_back(next, next + count);
            next += count;
            // It is named for its flagship, or its standard, if it has one.
            made.push_back(*std::ranges::max_element(members, {}, [](const Encounter::Unit& unit) {
                return unit.extra.standard.value_or(unit.flagship);
            }));
            made.back().id = size();
        }
    }
}

BattleResult Scale::enlarge(const BattleResult& ofModels) const {
    BattleResult result{
        .verdict = ofModels.verdict, .leaders = ofModels.leaders, .encounter = full_.id};
    for (const Encounter::Side& side : scaled_.sides) {
        for (const Encounter::Unit& model : side.units) {
            const Units& members = members_[model.id - 1];
            if (!model.figures) {
                for (const Encounter::Unit& ship : members)
                    result.units[ship.id] = ofModels.fateOf(model.id);
                continue;
            }
            std::vector<int> figures;
            for (const Encounter::Unit& unit : members) figures.push_back(unit.figures.value_or(0));
            const int lost = ofModels.figuresLost.at(model.id);
            const int dead = apportion(std::accumulate(figures.begin(), figures.end(), 0),
                                       {lost, *model.figures - lost})[0];
            const std::vector<int> shares = apportion(dead, figures);
            for (std::size_t i = 0; i < members.size(); ++i)
                result.figuresLost[members[i].id] = shares[i];
        }
    }
    return result;
}

} // namespace periplus
