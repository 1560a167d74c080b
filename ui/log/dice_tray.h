#pragma once

#include "core/chronicle/phrases.h"
#include "core/chronicle/rulebook.h"

class QWidget;

namespace periplus::ui {

/// Rolls any procedure, or any dice, with its odds. It has dice of its own, and touches no
/// campaign. With a ruleset, it has only the procedures of that.
void openDiceTray(const Rulebook& rules, const Phrases& phrases, QWidget* parent,
                  std::string_view ruleset = {});

} // namespace periplus::ui
