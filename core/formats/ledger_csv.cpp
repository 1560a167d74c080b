#include "core/formats/ledger_csv.h"

#include <csv.h>

namespace periplus {
namespace {

/// Quoted, and behind an apostrophe if a spreadsheet would take it for a formula.
std::string textCell(std::string text) {
    if (text.find_first_of("=+-@") == text.find_first_not_of(' ')) text.insert(0, "'");
    std::string cell(csv_write(nullptr, 0, text.data(), text.size()), '\0');
    csv_write(cell.data(), cell.size(), text.data(), text.size());
    return cell;
}

} // namespace

std::string ledgerFile(const std::vector<LedgerRow>& rows, const Campaign& state) {
    return "\uFEFF" + ledgerCsv(rows, state);
}

std::string ledgerCsv(const std::vector<LedgerRow>& rows, const Campaign& state) {
    const std::vector<Cause> causes = valuesOf<Cause>();
    std::string csv = "kingdom,year,season,start,gained,lost,end";
    for (const std::string_view side : {"gained", "lost"})
        for (const Cause cause : causes) csv += fmt::format(",{}_{}", side, nameOf(cause));
    csv += '\n';
    for (const LedgerRow& row : rows) {
        const auto count = [&](int strength) {
            return row.counted ? std::to_string(strength) : "";
        };
        csv += fmt::format("{},{},{},{},{},{},{}", textCell(state.kingdoms[row.kingdom].name),
                           row.term.year, nameOf(row.term.season), count(row.start),
                           totalOf(row.gained), totalOf(row.lost), count(row.end));
        for (const auto* side : {&row.gained, &row.lost})
            for (const Cause cause : causes)
                csv += fmt::format(",{}", side->contains(cause) ? side->at(cause) : 0);
        csv += '\n';
    }
    return csv;
}

} // namespace periplus
