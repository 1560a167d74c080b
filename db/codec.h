#pragma once

// The columns that hold JSON.

#include "core/game/store.h"

namespace periplus::db {

/// `[[table, id, before, after], …]`, where the last two map columns to values, and `before` is
/// null for a new row.
std::string encode(const std::vector<Change>& changes);
std::string encode(const Event& event);
std::string encode(const Settings& settings);

std::vector<Change> decodeChanges(const std::string& text);
Event decodeEvent(const std::string& kind, const std::string& facts);
Settings decodeSettings(const std::string& text);

} // namespace periplus::db
