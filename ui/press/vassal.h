#pragma once

#include "core/game/table_play.h"

namespace periplus::ui {

/// A VASSAL module with the board, and each model named, placed and facing. A QGuiApplication must
/// exist.
std::string vassalModuleOf(const Layout& layout);

} // namespace periplus::ui
