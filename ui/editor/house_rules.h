#pragma once

#include "ui/common/session.h"

namespace periplus::ui {

/// Every number and table of the campaign's rules, beside the one that Periplus came with.
void openHouseRules(const Library& library, Session& session, QWidget* parent);

} // namespace periplus::ui
