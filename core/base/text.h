#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace periplus {

/// "RiverCraft" and "riverCraft" both give "river", the separator, "craft".
std::string separateWords(std::string_view identifier, char separator);

/// Equal but for ASCII letter case, and for spaces, hyphens and underscores standing for each
/// other.
bool sameWords(std::string_view a, std::string_view b);

/// The candidate that is the fewest edits from a mistyped word.
std::string nearestWord(std::string_view word, std::span<const std::string> candidates);

std::string capitalised(std::string text);

/// The name with its article, unless it has one already.
std::string the(const std::string& name);

/// "#b23a2e".
bool isColour(std::string_view text);

/// With spaces for its hyphens.
std::string spaced(std::string name);

/// "a", "a and b", "a, b and c".
std::string listed(std::span<const std::string> items, std::string_view conjunction = "and");

/// "1 ship", "2 ships".
std::string counted(int count, std::string_view one, std::string_view many);

/// "first", "twelfth", "21st".
std::string ordinalText(int number);

/// FNV-1a, which unlike std::hash is the same everywhere.
std::uint64_t hashOf(std::string_view text);

/// A probability as "16.7%", never rounded to a certainty that it lacks.
std::string percent(double probability);

/// The number, if the whole text is one.
std::optional<int> wholeNumber(std::string_view text);

/// Refuses anything but "yes" or "no".
bool yesOrNo(std::string_view text);

bool isUtf8(std::string_view text);

/// One line of UTF-8 with something on it, and no longer than the limit for names.
bool isName(std::string_view text);

} // namespace periplus
