#pragma once

#include "core/game/game.h"

class QWidget;

namespace periplus::ui {

/// A battle to fight with no campaign: its board, a choice of rules and sides, and a forecast.
/// Refuses an encounter that cannot be fought.
QWidget* battleCard(const Library& library, const std::string& nameOrPath,
                    const std::function<void(const BattleSetup&)>& begin);

} // namespace periplus::ui
