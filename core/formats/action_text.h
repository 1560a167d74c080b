#pragma once

#include "core/campaign/action.h"

namespace periplus {

/// A verb and its keys, as in `sail fleet=3 to=Neapolis`. Things go by id or by name, and a value
/// with spaces goes in double quotes.
Action readAction(std::string_view text, const Map& map, const Campaign& state);

/// With ids, and no key that can be left out.
std::string writeAction(const Action& action);

/// Each verb with its keys, for help.
std::vector<std::string> actionForms();

} // namespace periplus
