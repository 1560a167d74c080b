#include "core/chronicle/ledger.h"

#include "core/base/algorithm.h"
#include "core/campaign/forces.h"

#include <ranges>

namespace periplus {

namespace {

void countBack(std::vector<LedgerRow>& rows, const Campaign& present, ShipClass shipClass) {
    std::map<KingdomId, int> afloat;
    for (const Ship& ship : present.ships) afloat[ship.kingdom] += int{ship.class_ == shipClass};
    for (LedgerRow& row : rows | std::views::reverse) {
        row.end = afloat[row.kingdom];
        row.start = afloat[row.kingdom] = row.end - totalOf(row.gained) + totalOf(row.lost);
    }
}

bool changesUnits(EventKind kind) {
    using enum LandEvent;
    if (const auto* land = std::get_if<LandEvent>(&kind))
        return *land == Starved || *land == Trapped || *land == SiegeLoss;
    return !contains(
        std::array<EventKind, 3>{VoyageEvent::Embarked, VoyageEvent::Landed, VoyageEvent::Invaded},
        kind);
}

bool names(const Event& event, const Entry& entry) {
    if (!entry.ship)
        return event.army == entry.army && event.units == std::abs(entry.change) &&
               changesUnits(event.kind);
    if (event.kind == EventKind(BattleEvent::Prizes))
        return entry.cause == Cause::Capture && contains(event.involved, entry.ship) &&
               entry.kingdom == (entry.change > 0 ? event.kingdom : event.rival);
    if (event.cause == entry.cause && contains(event.involved, entry.ship) &&
        entry.cause != Cause::Hired)
        return true;
    // A new ship is first named by the event that brings it.
    const bool changedSides =
        (entry.cause == Cause::Capture || entry.cause == Cause::Secession) && !event.cause;
    return !changedSides && contains(entry.change > 0 ? event.involved : event.lost, entry.ship);
}

} // namespace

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

// A season ends with the count that opens the next. A class is counted back from the present.
Span booksNeededFor(const LedgerFilter& filter) {
    const Span& seasons = filter.seasons;
    return {seasons.first,
            filter.shipClass || seasons.last == Span{}.last ? Span{}.last : seasons.last + 1};
}

std::vector<LedgerRow> drawUpLedger(const Books& books, const Campaign& present,
                                    const LedgerFilter& filter) {
    const Arm arm = filter.arm;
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
            rows.back().counted = filter.hasStrengths();
        }
        for (; movement != books.movements.end() && movement->season == term.id; ++movement) {
            if (movement->ofShips != (arm == Arm::Ships) || !latest.contains(movement->kingdom))
                continue;
            LedgerRow& row = rows[latest[movement->kingdom]];
            (movement->change > 0 ? row.gained : row.lost)[movement->cause] +=
                std::abs(movement->change);
        }
    }
    // A kingdom that is not counted again has ended.
    for (const auto& [kingdom, row] : latest)
        rows[row].end =
            rows[row].term.id == present.now().id ? strengthOf(present, kingdom).*count : 0;
    if (filter.shipClass) countBack(rows, present, *filter.shipClass);
    std::erase_if(rows, [&](const LedgerRow& row) {
        return !filter.seasons.contains(row.term.id) ||
               (filter.kingdom && row.kingdom != filter.kingdom);
    });
    return rows;
}

std::vector<LedgerRow> totalsOf(std::span<const LedgerRow> rows) {
    std::map<KingdomId, LedgerRow> byKingdom;
    for (const LedgerRow& row : rows) {
        const auto [found, isNew] = byKingdom.try_emplace(row.kingdom, row);
        if (isNew) continue;
        LedgerRow& total = found->second;
        for (const auto& [cause, count] : row.gained) total.gained[cause] += count;
        for (const auto& [cause, count] : row.lost) total.lost[cause] += count;
        total.end = row.end;
    }
    std::vector<LedgerRow> totals;
    totals.reserve(byKingdom.size());
    for (auto& [kingdom, total] : byKingdom) totals.push_back(std::move(total));
    return totals;
}

const LogEntry* eventBehind(const Entry& entry, std::span<const LogEntry> events) {
    const auto namesIt = [&](const LogEntry& told) { return names(told.event, entry); };
    // An event that took units from several armies names only its cause, and perhaps an ally.
    const auto sharesCause = [&](bool ofKingdom) {
        return [&, ofKingdom](const LogEntry& told) {
            const Event& event = told.event;
            return event.cause == entry.cause &&
                   (ofKingdom ? event.kingdom == entry.kingdom || event.rival == entry.kingdom
                              : event.place == entry.place) &&
                   (entry.cause != Cause::Battle || event.place == entry.place);
        };
    };
    auto found = std::ranges::find_if(events, namesIt);
    for (const bool ofKingdom : {true, false})
        if (found == events.end() && !entry.ship)
            found = std::ranges::find_if(events, sharesCause(ofKingdom));
    return found == events.end() ? nullptr : &*found;
}

} // namespace periplus
