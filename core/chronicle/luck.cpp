#include "core/chronicle/luck.h"

#include "core/base/algorithm.h"

#include <cmath>

namespace periplus {
namespace {

constexpr int commonDie = 6;

Luck& rowFor(Table<Luck>& luck, KingdomId kingdom, RollKind kind, int face) {
    for (Luck& row : luck)
        if (row.kingdom == kingdom && row.kind == kind && row.face == face) return row;
    return luck.add({{}, kingdom, kind, face});
}

template <class Score>
void count(KingdomId kingdom, const Roll& roll, Table<Luck>& luck, Score score) {
    if (!kingdom) return;
    double sum = 0;
    double squares = 0;
    for (int face = 1; face <= roll.sides; ++face) {
        sum += score(face);
        squares += score(face) * score(face);
    }
    const double mean = sum / roll.sides;
    Luck& row = rowFor(luck, kingdom, roll.kind, 0);
    ++row.throws;
    row.got += score(roll.face);
    row.expected += std::llround(mean * Luck::parts);
    row.variance += std::llround((squares / roll.sides - mean * mean) * Luck::parts);
    if (roll.sides == commonDie) ++rowFor(luck, kingdom, RollKind::Free, roll.face).throws;
}

/// The event is told by the winner or, if there is none, by the attacker.
bool isToldByLarger(const Event& event, const BattleCell& cell) {
    if (cell.kind == BattleCell::Kind::Larger || cell.kind == BattleCell::Kind::Smaller)
        return cell.kind == BattleCell::Kind::Larger;
    int lead = 0;
    for (const Factor& factor : event.factors)
        lead += factor.kind <= FactorKind::AttackerLeader || factor.kind == FactorKind::AttackerArmy
                    ? factor.value
                    : -factor.value;
    return lead >= 0;
}

} // namespace

double Luck::surprise() const {
    if (variance <= 0) return 0;
    return (static_cast<double>(got) - mean()) / std::sqrt(static_cast<double>(variance) / parts);
}

std::string measureOf(const Rules& rules, const Phrases& phrases, RollKind kind) {
    if (battleTableFor(rules, kind)) return "victories";
    return chanceFor(rules, kind) ? phrases.rolls.at(nameOf(kind)).hit.value_or("") : "pips";
}

void countLuck(const Rulebook& rules, KingdomId kingdom, const Roll& roll, Table<Luck>& luck) {
    const Chance* chance = chanceFor(rules, roll.kind);
    // No wind or suit is luckier than another, and a court's rare tables would swamp the page.
    const RollGroup group = groupOf(roll.kind);
    if (group == RollGroup::Wind || group == RollGroup::Cards ||
        (group == RollGroup::Court && !chance) || roll.kind == RollKind::StartingPlace)
        return;
    count(kingdom, roll, luck,
          [&](int face) { return chance ? int{chance->includes(face)} : face; });
}

void countLuck(const Rulebook& rules, const Event& event, Table<Luck>& luck) {
    for (const Roll& roll : event.rolls) {
        const BattleTable* table = battleTableFor(rules, roll.kind);
        if (!table) {
            countLuck(rules, event.kingdom, roll, luck);
            continue;
        }
        const auto cell = [&](int face) { return table->rows.at(face - 1).at(roll.column); };
        const bool larger = isToldByLarger(event, cell(roll.face));
        count(larger ? event.kingdom : event.rival, roll, luck,
              [&](int face) { return int{cell(face).kind == BattleCell::Kind::Larger}; });
        count(larger ? event.rival : event.kingdom, roll, luck,
              [&](int face) { return int{cell(face).kind == BattleCell::Kind::Smaller}; });
    }
}

} // namespace periplus
