#pragma once

// Writes what core/formats/toml_files.h reads, and lays the rules out one by one for a form.

#include "core/chronicle/rulebook.h"
#include "core/formats/files.h"
#include "core/formats/scenario.h"

namespace periplus {

std::string writeRules(const Rulebook& rules);
std::string writeScenario(const Scenario& scenario);

/// One number, word or list of the rules.
struct RuleItem {
    std::string key; ///< "storm.strikes"
    std::string
        value; ///< as a player types it: no quotes, and commas between the entries of a list
    std::string remark; ///< the comment on its line
};

/// In the order of a sound file of rules.
std::vector<RuleItem> itemsOf(const Document& rules);

/// The rules with one item as the player has typed it. Refuses what does not suit the item.
Rulebook withItem(const Rulebook& rules, const std::string& key, const std::string& value);

std::vector<std::string> changedKeys(const Rulebook& before, const Rulebook& after);

} // namespace periplus
