#pragma once

#include "core/game/table_play.h"
#include "ui/press/pages.h"

namespace periplus::ui {

/// Both orders of battle, with each model's figures under the rules, and boxes to tick.
void writeRosters(Pages& pages, const Layout& layout);

} // namespace periplus::ui
