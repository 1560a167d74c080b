#pragma once

#include "core/chronicle/rulebook.h"

#include <QWidget>

#include <functional>

namespace periplus::ui {

/// Opens a dialog in which two fleets are built to a budget, under Galley. `launch` is given their
/// battle.
void openShipyard(const Rulebook& rules, QWidget* parent,
                  const std::function<void(const Encounter&)>& launch);

} // namespace periplus::ui
