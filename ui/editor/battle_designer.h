#pragma once

#include "core/chronicle/rulebook.h"

#include <functional>

class QWidget;

namespace periplus::ui {

/// Opens a dialog in which a board is painted and both sides are placed on it. `launch` is given
/// their battle.
void openBattleDesigner(const Rulebook& rules, QWidget* parent,
                        const std::function<void(const Encounter&)>& launch);

} // namespace periplus::ui
