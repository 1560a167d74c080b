#pragma once

// Finding things by what a player calls them.

#include "core/campaign/state.h"

namespace periplus {

/// Refuses anything but a whole number in the range.
inline int numberFrom(std::string_view text, int least, int most) {
    const std::optional<int> number = wholeNumber(text);
    if (!number || *number < least || *number > most)
        refuse(R"(It must be a whole number from {} to {}, not "{}".)", least, most, text);
    return *number;
}

/// By name in any letter case, or else by id. Refuses a name that is unknown or shared.
template <class Row>
Id<Row> lookUp(const Table<Row>& table, std::string_view text) {
    if (const auto id = wholeNumber(text); id && table.find({*id})) return {*id};
    const auto found = table.select([&](const Row& row) { return sameWords(row.name, text); });
    if (found.size() == 1) return found.front();
    if (found.size() > 1)
        refuse(R"(More than one {} is called "{}". Give its id instead.)", Row::table, text);
    if (table.size() == 0 || wholeNumber(text))
        refuse("There is no {} {} in play.", Row::table, text);
    std::vector<std::string> names;
    for (const Row& row : table) names.push_back(row.name);
    refuse(R"(There is no {} called "{}". Did you mean "{}"?)", Row::table, text,
           nearestWord(text, names));
}

} // namespace periplus
