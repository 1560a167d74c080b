#pragma once

// Parts that several commands print.

#include "app/cli/command.h"

namespace periplus::cli {

/// The date, and what play is waiting for.
Report standing(const Game& game);

/// `standing`, after the events that led to it.
Report news(const Game& game, const std::vector<LogEntry>& events);

Report logReport(const Game& game, const std::vector<LogEntry>& events);

} // namespace periplus::cli
