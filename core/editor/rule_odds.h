#pragma once

#include "core/chronicle/rulebook.h"

namespace periplus {

/// One figure that follows from the rules, to set beside the same under other rules.
struct Consequence {
    std::string what;
    std::string figure;
};

/// For one part of the rules, by its key. Any rules give the same list, but for the figures.
std::vector<Consequence> consequencesOf(const Rulebook& rules, const std::string& part);

/// What an item such as "1-2 of D6" or "D6+2" comes to. Nothing, for any other.
std::string oddsOfItem(const std::string& value);

/// A battle table as a grid: the ratios, and then a line for each face of the die.
std::string gridOf(const BattleTable& table);
/// The ratios may be written "3:2" or "1.5". A column that numbers the faces is passed over.
BattleTable withGrid(BattleTable table, const std::string& grid);

} // namespace periplus
