#pragma once

#include "core/chronicle/roll_table.h"

#include <QWidget>

namespace periplus::ui {

/// A die's table, with the row of `face` marked.
QWidget* rollGrid(const RollTable& table, int face = 0);

/// The whole of a battle table, with a column marked, and in it the row of `face`.
QWidget* battleGrid(const BattleTable& rules, int column, int face = 0);

} // namespace periplus::ui
