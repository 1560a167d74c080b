#pragma once

#include "db/history.h"

namespace periplus::db {

/// Refuses a file that is damaged. It replays every step from the first, and compares the result
/// with the checkpoints and the tables.
void audit(Connection& connection, History& history);

} // namespace periplus::db
