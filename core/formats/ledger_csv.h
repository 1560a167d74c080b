#pragma once

#include "core/chronicle/ledger.h"

namespace periplus {

/// One line for each row, and a column for each cause of gain and of loss.
std::string ledgerCsv(const std::vector<LedgerRow>& rows, const Campaign& state);
/// The same, behind the mark by which a spreadsheet knows UTF-8.
std::string ledgerFile(const std::vector<LedgerRow>& rows, const Campaign& state);

} // namespace periplus
