#pragma once

// What both programs need from the machine. A QCoreApplication must exist.

#include "core/formats/library.h"

namespace periplus {

/// The data folder, which lies at share/periplus beside the program's own folder.
Library installedLibrary();

/// Starts the rotating diagnostic log. The program runs without one if it cannot be written.
void startLog(std::string_view program);

std::string_view version();

} // namespace periplus
