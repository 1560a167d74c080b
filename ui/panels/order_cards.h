#pragma once

#include "ui/common/session.h"

class QWidget;

namespace periplus::ui {

/// What an order would cost and risk, or why it is not allowed.
std::vector<QWidget*> orderCards(const Session& session, const Action& order);

/// The same for what the fleet will do as things stand.
std::vector<QWidget*> standingOrderCards(const Session& session, const Fleet& fleet);

} // namespace periplus::ui
