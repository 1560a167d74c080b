#pragma once

// The TOML files. Each reader names the file, the line and the cause of what it refuses.

#include "core/campaign/world.h"
#include "core/chronicle/phrases.h"
#include "core/chronicle/rulebook.h"
#include "core/formats/files.h"
#include "core/formats/scenario.h"
#include "core/world/builder/recipe.h"

namespace periplus {

Rulebook readRules(const Document& file);

/// House rules override only what they name.
Rulebook readHouseRules(const Document& file, const Rulebook& rules);

/// Refuses new rules that cannot be played. What differs from the old stops being the author's.
Rulebook revised(const Rulebook& rules, Rulebook changed);

Phrases readPhrases(const Document& file);
Names readNames(const Document& file);
Recipe readRecipe(const Document& file);
Scenario readScenario(const Document& file);

} // namespace periplus
