#pragma once

#include "core/game/table_play.h"
#include "ui/press/pages.h"

namespace periplus::ui {

/// The rules on one page, in two columns of whatever size fits.
void writeReference(Pages& pages, const Layout& layout);

} // namespace periplus::ui
