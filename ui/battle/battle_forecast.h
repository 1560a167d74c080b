#pragma once

#include "core/battle/rulesets.h"

class QWidget;

namespace periplus::ui {

/// How the battle goes between two captains. It fills itself in from another thread, with dice of
/// its own.
QWidget* battleForecast(const battle::BattleRules& rules, const Encounter& encounter);

} // namespace periplus::ui
