#pragma once

#include "core/chronicle/rulebook.h"

class QWidget;

namespace periplus::ui {

/// How the battle goes between two captains. It fills itself in from another thread, with dice of
/// its own.
QWidget* battleForecast(const Rulebook& rules, const Encounter& encounter);

} // namespace periplus::ui
