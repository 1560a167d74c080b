#pragma once

// All that a player needs to fight a battle on his own table. A QGuiApplication must exist.

#include "core/game/table_play.h"

#include <QPageSize>
#include <QPagedPaintDevice>

namespace periplus::ui {

BOOST_DEFINE_ENUM_CLASS(Paper, A4, Letter)

/// As the player's country has it.
Paper usualPaper();
QPageSize pageSizeOf(Paper paper);

void printBattleSheet(QPagedPaintDevice& device, const Layout& layout);
std::string battleSheetAsPdf(const Layout& layout, Paper paper);

} // namespace periplus::ui
