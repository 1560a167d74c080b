#include "core/chronicle/ledger.h"

#include "core/campaign/forces.h"

namespace periplus {

int totalOf(const std::map<Cause, int>& byCause) {
    int total = 0;
    for (const auto& [cause, count] : byCause) total += count;
    return total;
}

std::string causesText(const std::map<Cause, int>& byCause) {
    std::string text;
    for (const auto& [cause, count] : byCause)
        text += fmt::format("{}{} {}", text.empty() ? "" : ", ", count, nameOf(cause));
    return text;
}

bool LedgerRow::balances() const {
    return start + totalOf(gained) - totalOf(lost) == end;
}

void addToBooks(const Campaign& state, const Term& from, Books& books) {
    if (state.now().id != from.id) books.terms.push_back(state.now());
    std::ranges::copy(state.strengths.ended(), std::back_inserter(books.strengths));
    for (const Entry& entry : state.ledger.ended())
        books.movements.push_back({entry.season, entry.kingdom, entry.cause,
                                   static_cast<bool>(entry.ship), entry.change});
}

std::vector<LedgerRow> drawUpLedger(const Books& books, const Campaign& present, Arm arm) {
    const auto count = arm == Arm::Ships ? &Strength::ships : &Strength::units;
    std::vector<LedgerRow> rows;
    std::map<KingdomId, std::size_t> latest;
    auto strength = books.strengths.begin();
    auto movement = books.movements.begin();
    for (const Term& term : books.terms) {
        for (; strength != books.strengths.end() && strength->season == term.id; ++strength) {
            if (latest.contains(strength->kingdom))
                rows[latest[strength->kingdom]].end = *strength.*count;
            latest[strength->kingdom] = rows.size();
            rows.push_back({strength->kingdom, term, *strength.*count});
        }
        for (; movement != books.movements.end() && movement->season == term.id; ++movement) {
            if (movement->ofShips != (arm == Arm::Ships) || !latest.contains(movement->kingdom))
                continue;
            LedgerRow& row = rows[latest[movement->kingdom]];
            (movement->change > 0 ? row.gained : row.lost)[movement->cause] +=
                std::abs(movement->change);
        }
    }
    for (const auto& [kingdom, row] : latest) rows[row].end = strengthOf(present, kingdom).*count;
    return rows;
}

} // namespace periplus
