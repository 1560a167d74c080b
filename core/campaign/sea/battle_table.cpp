#include "core/campaign/sea/battle_table.h"

#include "core/base/algorithm.h"
#include "core/campaign/forces.h"

namespace periplus {

Matchup matchUp(const SeaBattleRules& rules, const Navies& navies) {
    constexpr double rounding = 1e-9;
    Matchup match{.values = {navyValue(rules, navies[0].ships, navies[0].leader),
                             navyValue(rules, navies[1].ships, navies[1].leader)}};
    match.larger = match.values[0] >= match.values[1] ? 0 : 1;
    const int larger = match.values[match.larger];
    const int smaller = match.values[1 - match.larger];
    for (int column = 0; column < countOf(rules.ratios); ++column)
        if (larger + rounding >= rules.ratios[column] * smaller) match.column = column;
    return match;
}

Tally rollSeaBattle(const SeaBattleRules& rules, const Navies& navies, Dice& dice) {
    using enum BattleCell::Kind;
    const Matchup match = matchUp(rules, navies);
    const BattleCell cell = dice.read({RollKind::SeaBattle, countOf(rules.rows), match.column},
                                      [&](int face) { return rules.rows[face - 1][match.column]; });
    const auto lossOf = [&](int side) { return std::min(cell.losses, navies[side].ships); };
    if (cell.kind == Delay) return {};
    if (cell.kind == Draw) return {Verdict::Draw, {lossOf(0), lossOf(1)}};

    const int victor = cell.kind == Larger ? match.larger : 1 - match.larger;
    const int loser = 1 - victor;
    int atRisk = std::max(0, navies[victor].ships - rules.victorKeeps);
    if (rules.limitVictorLosses) atRisk = std::min(atRisk, navies[loser].ships);
    Tally tally{victoryFor(victor)};
    tally.lost[loser] = lossOf(loser);
    tally.lost[victor] = dice.loss(RollKind::VictorLosses, rules.victorLosses, atRisk);
    return tally;
}

} // namespace periplus
