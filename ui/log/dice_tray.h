#pragma once

#include "core/campaign/rules.h"
#include "core/chronicle/phrases.h"

class QWidget;

namespace periplus::ui {

/// Rolls any procedure, or any dice, with its odds. It has dice of its own, and touches no
/// campaign.
void openDiceTray(const Rules& rules, const Phrases& phrases, QWidget* parent);

} // namespace periplus::ui
