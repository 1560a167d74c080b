#include "core/base/text.h"

#include "core/base/algorithm.h"
#include "core/base/limits.h"
#include "core/base/refusal.h"

#include <boost/locale/utf.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <numeric>
#include <utility>
#include <vector>

namespace periplus {
namespace {

constexpr char caseOffset = 'a' - 'A';

bool isUpper(char c) {
    return c >= 'A' && c <= 'Z';
}

char folded(char c) {
    if (c == '_' || c == '-') return ' ';
    return isUpper(c) ? static_cast<char>(c + caseOffset) : c;
}

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t swapped = diagonal + (folded(letter) == folded(b[j - 1]) ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({swapped, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

std::string separateWords(std::string_view identifier, char separator) {
    if (identifier.ends_with('_')) identifier.remove_suffix(1); // as in "class_"
    std::string words;
    for (const char c : identifier) {
        if (isUpper(c) && !words.empty()) words += separator;
        words += folded(c);
    }
    return words;
}

bool sameWords(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, folded, folded);
}

std::string nearestWord(std::string_view word, std::span<const std::string> candidates) {
    const auto nearest = std::ranges::min_element(candidates, {}, [&](const std::string& known) {
        return editDistance(word.substr(0, limits::nameBytes), known);
    });
    return nearest == candidates.end() ? std::string() : *nearest;
}

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] -= caseOffset;
    return text;
}

std::string listed(std::span<const std::string> items, std::string_view conjunction) {
    std::string list;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) list += i + 1 < items.size() ? ", " : fmt::format(" {} ", conjunction);
        list += items[i];
    }
    return list;
}

std::string counted(int count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::string ordinalText(int number) {
    constexpr std::array words{"first",   "second", "third", "fourth", "fifth",    "sixth",
                               "seventh", "eighth", "ninth", "tenth",  "eleventh", "twelfth"};
    if (number >= 1 && number <= countOf(words)) return words[number - 1];
    constexpr std::array endings{"th", "st", "nd", "rd"};
    const int last = number / 10 % 10 == 1 ? 0 : number % 10;
    return fmt::format("{}{}", number, endings[last >= 0 && last < countOf(endings) ? last : 0]);
}

std::uint64_t hashOf(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const unsigned char byte : text) hash = (hash ^ byte) * 0x100000001b3;
    return hash;
}

std::string spaced(std::string name) {
    std::ranges::replace(name, '-', ' ');
    return name;
}

std::string the(const std::string& name) {
    return sameWords(name.substr(0, 4), "the ") ? name : "the " + name;
}

bool isColour(std::string_view text) {
    return text.size() == 7 && text[0] == '#' &&
           text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
}

std::string percent(double probability) {
    constexpr double rounding = 1e-12;
    if (probability > 0 && probability < 0.0005) return "<0.1%";
    if (probability > 0.9995 && probability < 1 - rounding) return ">99.9%";
    std::string figure = fmt::format("{:.1f}", probability * 100);
    if (figure.ends_with(".0")) figure.resize(figure.size() - 2);
    return figure + '%';
}

std::optional<int> wholeNumber(std::string_view text) {
    int number = 0;
    const char* last = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), last, number);
    if (error != std::errc() || stop != last) return std::nullopt;
    return number;
}

bool yesOrNo(std::string_view text) {
    if (!sameWords(text, "yes") && !sameWords(text, "no"))
        refuse(R"(It must be "yes" or "no", not "{}".)", text);
    return sameWords(text, "yes");
}

bool isUtf8(std::string_view text) {
    namespace utf = boost::locale::utf;
    for (const char *at = text.data(), *end = at + text.size(); at != end;)
        if (!utf::is_valid_codepoint(utf::utf_traits<char>::decode(at, end))) return false;
    return true;
}

bool isName(std::string_view text) {
    const auto isControl = [](unsigned char c) { return c < ' '; };
    return text.size() <= limits::nameBytes && isUtf8(text) &&
           text.find_first_not_of(' ') != std::string_view::npos &&
           std::ranges::none_of(text, isControl);
}

} // namespace periplus
