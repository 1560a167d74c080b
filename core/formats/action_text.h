#pragma once

#include "core/battle/actions.h"
#include "core/campaign/action.h"

namespace periplus {

using AnyAction = std::variant<Action, battle::action::Any>;

/// A verb and its keys, as in `sail fleet=3 to=Neapolis`. Things go by id or by name, and a value
/// with spaces goes in double quotes.
AnyAction readAction(std::string_view text, const Map& map, const Campaign& state);

/// With ids, and no key that can be left out.
std::string writeAction(const AnyAction& action);

/// Each verb with its keys, for help.
std::vector<std::string> actionForms();

} // namespace periplus
