#pragma once

#include "core/chronicle/records.h"

namespace periplus {

enum class Arm { Ships, Units };

/// One kingdom's season. `start` and `end` are counts of its forces, and not sums of the entries.
struct LedgerRow {
    KingdomId kingdom;
    Term term;
    int start = 0;
    std::map<Cause, int> gained;
    std::map<Cause, int> lost;
    int end = 0;

    bool balances() const;
};

int totalOf(const std::map<Cause, int>& byCause);

/// "5 storm, 3 battle".
std::string causesText(const std::map<Cause, int>& byCause);

/// Adds what one step, which began in the season `from`, has entered in the state.
void addToBooks(const Campaign& state, const Term& from, Books& books);

/// Oldest first. The books must run up to the present season, whose rows end with today's count.
std::vector<LedgerRow> drawUpLedger(const Books& books, const Campaign& present,
                                    Arm arm = Arm::Ships);

} // namespace periplus
