#pragma once

// The ledger's queries.

#include "core/chronicle/ledger.h"
#include "db/cells.h"

namespace periplus::db {

std::vector<Term> readTerms(Connection& connection, Span seasons);
Books readBooks(Connection& connection, const LedgerFilter& filter);
std::vector<LedgerLine> readLines(Connection& connection, const LedgerFilter& filter, int most);
std::map<TribanId, int> readWrecks(Connection& connection, KingdomId kingdom);

} // namespace periplus::db
