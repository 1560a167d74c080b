#pragma once

#include "core/chronicle/phrases.h"
#include "core/chronicle/rulebook.h"

class QWidget;

namespace periplus::ui {

/// Rolls any procedure, or any dice, with its odds. It has dice of its own, and touches no
/// campaign.
void openDiceTray(const Rulebook& rules, const Phrases& phrases, QWidget* parent);

} // namespace periplus::ui
