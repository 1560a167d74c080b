#pragma once

// The log, the notes and the ledger.

#include "core/game/store.h"
#include "db/connection.h"

namespace periplus::db {

std::vector<LogEntry> readLog(Connection& connection, Span seasons, Weight least);
LastTurn readTurn(Connection& connection, int firstStep);

void writeNote(Connection& connection, const Note& note);
std::vector<Note> readNotes(Connection& connection);

Books readBooks(Connection& connection, int firstSeason);

} // namespace periplus::db
