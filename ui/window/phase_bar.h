#pragma once

#include "ui/common/session.h"

class QWidget;

namespace periplus::ui {

/// The date, and the season's phases with the present one marked.
QWidget* phaseBar(Session& session);

/// What the main button does now.
struct NextStep {
    QString text;
    std::optional<AnyAction> action; ///< none to roll the awaited die, or when all is over
};

NextStep nextStep(const Session& session);

} // namespace periplus::ui
