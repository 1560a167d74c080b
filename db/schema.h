#pragma once

#include "db/connection.h"

namespace periplus::db {

constexpr int applicationId = 0x50455249; // "PERI"
constexpr int formatVersion = 1;

void createSchema(Connection& connection);

/// A table's columns, quoted and in order.
std::string columnList(const TableSchema& table);

} // namespace periplus::db
