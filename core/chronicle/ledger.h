#pragma once

#include "core/chronicle/records.h"

#include <map>

namespace periplus {

enum class Arm { Ships, Units };

/// Which entries of the ledger to take. What is empty takes all.
struct LedgerFilter {
    Arm arm = Arm::Ships;
    Span seasons;
    KingdomId kingdom;
    std::string fleet; ///< by name, so that the dead can be named too
    std::string leader;
    std::optional<ShipClass> shipClass;
    std::optional<Cause> cause;
    int sign = 0; ///< of gains or of losses

    /// Ships pass between fleets and leaders with no entry, so those have no strength to balance.
    bool hasStrengths() const { return fleet.empty() && leader.empty() && !cause && sign == 0; }
};

/// The sum of a season's ledger entries of one kind.
struct Movement {
    SeasonId season;
    KingdomId kingdom;
    Cause cause = Cause::Other;
    bool ofShips = true;
    int change = 0;
};

/// What the ledger is drawn up from, each part in order of season.
struct Books {
    std::vector<Term> terms;
    std::vector<Strength> strengths;
    std::vector<Movement> movements;
};

/// One kingdom's season. `start` and `end` are counts of its forces, and not sums of the entries.
struct LedgerRow {
    KingdomId kingdom;
    Term term;
    int start = 0;
    std::map<Cause, int> gained;
    std::map<Cause, int> lost;
    int end = 0;
    bool counted = true; ///< whether `start` and `end` mean anything

    bool balances() const;
};

/// One entry, with the names that it refers to.
struct LedgerLine {
    Entry entry;
    Term term;
    std::string name; ///< of the ship or the army
    std::optional<ShipClass> shipClass;
    std::string fleet;
    std::string leader;
};

int totalOf(const std::map<Cause, int>& byCause);
/// "5 storm, 3 battle".
std::string causesText(const std::map<Cause, int>& byCause);

/// Adds what one step, which began in the season `from`, has entered in the state.
void addToBooks(const Campaign& state, const Term& from, Books& books);

/// The seasons whose books are needed to draw up a ledger.
Span booksNeededFor(const LedgerFilter& filter);
/// Oldest first. The present season's rows end with today's count.
std::vector<LedgerRow> drawUpLedger(const Books& books, const Campaign& present,
                                    const LedgerFilter& filter);
/// A row for each kingdom, from the start of its first season to the end of its last.
std::vector<LedgerRow> totalsOf(std::span<const LedgerRow> rows);

/// The event that made an entry, among those of its season. Null if none names it.
const LogEntry* eventBehind(const Entry& entry, std::span<const LogEntry> events);

} // namespace periplus
