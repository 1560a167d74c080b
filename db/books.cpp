#include "db/books.h"

namespace periplus::db {
namespace {

struct Condition {
    std::string sql;
    Values values;
};

// A unary plus keeps SQLite to the index of seasons, which gives the rows in order.
Condition conditionOf(const LedgerFilter& filter) {
    Condition where{"ledger.season BETWEEN ? AND ?", {filter.seasons.first, filter.seasons.last}};
    const auto add = [&](std::string_view sql, const Value& value) {
        where.sql += fmt::format(" AND {}", sql);
        where.values.push_back(value);
    };
    add("(ledger.ship IS NOT NULL) = ?", filter.arm == Arm::Ships);
    if (filter.kingdom) add("+ledger.kingdom = ?", filter.kingdom.value);
    if (!filter.fleet.empty())
        add("+ledger.fleet IN (SELECT id FROM fleet WHERE name = ? COLLATE NOCASE)", filter.fleet);
    if (!filter.leader.empty())
        add("+ledger.leader IN (SELECT id FROM leader WHERE name = ? COLLATE NOCASE)",
            filter.leader);
    if (filter.shipClass)
        add("+ledger.ship IN (SELECT id FROM ship WHERE class = ?)", nameOf(*filter.shipClass));
    if (filter.cause) add("cause = ?", nameOf(*filter.cause));
    if (filter.sign != 0) add("change * ? > 0", filter.sign);
    return where;
}

Cause causeAt(Row row, int column) {
    return lookUp<Cause>("A stored cause", textAt(row, column));
}

} // namespace

std::vector<Term> readTerms(Connection& connection, Span seasons) {
    return collect(connection,
                   "SELECT id, year, season FROM season WHERE id BETWEEN ? AND ? ORDER BY id",
                   {seasons.first, seasons.last}, [](Row row) { return termAt(row, 0); });
}

Books readBooks(Connection& connection, const LedgerFilter& filter) {
    const auto [where, values] = conditionOf(filter);
    return {readTerms(connection, filter.seasons),
            collect(connection,
                    "SELECT season, kingdom, ships, units FROM strength WHERE season BETWEEN ? AND "
                    "? ORDER BY season, id",
                    {filter.seasons.first, filter.seasons.last},
                    [](Row row) {
                        return Strength{{},
                                        {numberAt(row, 0)},
                                        {numberAt(row, 1)},
                                        numberAt(row, 2),
                                        numberAt(row, 3)};
                    }),
            collect(connection,
                    "SELECT season, kingdom, cause, sum(change) FROM ledger WHERE " + where +
                        " GROUP BY 1, 2, 3, change > 0 ORDER BY 1",
                    values, [&](Row row) {
                        return Movement{{numberAt(row, 0)},
                                        {numberAt(row, 1)},
                                        causeAt(row, 2),
                                        filter.arm == Arm::Ships,
                                        numberAt(row, 3)};
                    })};
}

std::vector<LedgerLine> readLines(Connection& connection, const LedgerFilter& filter, int most) {
    auto [where, values] = conditionOf(filter);
    values.emplace_back(most);
    std::vector<LedgerLine> lines = collect(
        connection,
        "SELECT season.id, year, season.season, ledger.kingdom, cause, change, ledger.ship, "
        "ledger.army, ledger.place, coalesce(ship.name, army.name), class, fleet.name, leader.name "
        "FROM ledger CROSS JOIN season ON season.id = ledger.season LEFT JOIN ship ON ship.id = "
        "ledger.ship LEFT JOIN army ON army.id = ledger.army LEFT JOIN fleet ON fleet.id = "
        "ledger.fleet LEFT JOIN leader ON leader.id = ledger.leader WHERE " +
            where + " ORDER BY ledger.season DESC, ledger.id DESC LIMIT ?",
        values, [](Row row) {
            const Entry entry{.season = {numberAt(row, 0)},
                              .kingdom = {numberAt(row, 3)},
                              .cause = causeAt(row, 4),
                              .change = numberAt(row, 5),
                              .ship = {numberAt(row, 6)},
                              .army = {numberAt(row, 7)},
                              .place = {numberAt(row, 8)}};
            return LedgerLine{entry,           termAt(row, 0),
                              textAt(row, 9),  named<ShipClass>(textAt(row, 10)),
                              textAt(row, 11), textAt(row, 12)};
        });
    std::ranges::reverse(lines);
    return lines;
}

std::map<TribanId, int> readWrecks(Connection& connection, KingdomId kingdom) {
    std::map<TribanId, int> wrecks;
    connection.each("SELECT place, count(*) FROM ledger WHERE change < 0 AND +ship IS NOT NULL AND "
                    "cause IN ('storm', 'battle', 'winter') AND ?1 IN (0, kingdom) GROUP BY 1",
                    {kingdom.value},
                    [&](Row row) { wrecks[{numberAt(row, 0)}] = numberAt(row, 1); });
    return wrecks;
}

} // namespace periplus::db
