#pragma once

// The player's notes and photographs.

#include "db/cells.h"

namespace periplus::db {

int writeNote(Connection& connection, const Note& note, std::span<const Photograph> added);
std::vector<Note> readNotes(Connection& connection);
/// `query` is in FTS5's own terms.
std::vector<Hit> searchNotes(Connection& connection, const std::string& query, int most);

} // namespace periplus::db
