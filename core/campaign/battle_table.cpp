#include "core/campaign/battle_table.h"

#include "core/base/algorithm.h"

namespace periplus {

Matchup matchUp(const BattleTable& table, const Combatants& sides) {
    constexpr double rounding = 1e-9;
    Matchup match{.values = {sides[0].value, sides[1].value}};
    match.larger = match.values[0] >= match.values[1] ? 0 : 1;
    const int larger = match.values[match.larger];
    const int smaller = match.values[1 - match.larger];
    for (int column = 0; column < countOf(table.ratios); ++column)
        if (larger + rounding >= table.ratios[column] * smaller) match.column = column;
    return match;
}

Tally rollOnTable(const BattleTable& table, TableDice kinds, const Combatants& sides, Dice& dice) {
    using enum BattleCell::Kind;
    const Matchup match = matchUp(table, sides);
    const BattleCell cell = dice.read({kinds.battle, countOf(table.rows), match.column},
                                      [&](int face) { return table.rows[face - 1][match.column]; });
    const auto lossOf = [&](int side) { return std::min(cell.losses, sides[side].count); };
    if (cell.kind == Delay) return {};
    if (cell.kind == Draw) return {Verdict::Draw, {lossOf(0), lossOf(1)}};

    const int victor = cell.kind == Larger ? match.larger : 1 - match.larger;
    const int loser = 1 - victor;
    int atRisk = std::max(0, sides[victor].count - table.victorKeeps);
    if (table.limitVictorLosses) atRisk = std::min(atRisk, sides[loser].count);
    Tally tally{victoryFor(victor)};
    tally.lost[loser] = lossOf(loser);
    tally.lost[victor] = dice.loss(kinds.victorLosses, table.victorLosses, atRisk);
    return tally;
}

int pointsFor(const LeaderRules& rules, const Matchup& match, Verdict verdict, int side) {
    if (verdict == Verdict::Draw) return rules.draw;
    if (winnerOf(verdict) != side) return rules.defeat;
    return match.values[side] < match.values[1 - side] ? rules.victoryOfSmaller : rules.victory;
}

} // namespace periplus
