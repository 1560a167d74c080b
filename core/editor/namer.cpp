#include "core/editor/namer.h"

#include "core/base/algorithm.h"
#include "core/base/text.h"

#include <fmt/core.h>

namespace periplus {

/// Names that differ only as `sameWords` allows are one name.
bool Namer::take(std::string name) {
    for (char& letter : name) {
        if (letter == '-' || letter == '_') letter = ' ';
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return given_.insert(std::move(name)).second;
}

std::string Namer::coin(std::initializer_list<std::string_view> endings, std::string_view after) {
    const auto any = [&](std::initializer_list<std::string_view> parts) {
        return parts.begin()[lots_.below(countOf(parts))];
    };
    for (int tries = 0;; ++tries) {
        std::string name(any({"",  "",  "b", "c", "d", "g",  "h",  "l",  "m",  "n",  "p",
                              "r", "s", "t", "v", "z", "th", "ph", "cr", "tr", "pr", "br"}));
        for (int syllables = 1 + int{lots_.below(3) == 0} + tries / 8; syllables > 0; --syllables) {
            name += any({"a", "a", "e", "e", "i", "o", "o", "u", "y"});
            name += any({"d", "g",  "l",  "l",  "m",  "n",  "n",  "p",  "r",  "r",  "s",
                         "t", "th", "ss", "nd", "nt", "mb", "rg", "rn", "st", "ll", "x"});
        }
        name = capitalised(name.append(any(endings)).append(after));
        if (take(name)) return name;
    }
}

std::string Namer::place() {
    return coin({"a", "a", "os", "on", "um", "ae", "is", "e", "ica", "essa", "ium", "ene"});
}

std::string Namer::river() {
    return coin({"us", "er", "ys", "ax"});
}

std::string Namer::realm() {
    return coin({"ia", "ea", "ania", "onia"});
}

std::string Namer::sea() {
    return coin({"ian", "ean", "ic"}, " Sea");
}

std::string Namer::person() {
    return coin({"es", "ander", "ias", "or", "ocles", "ides", "ilcar", "imus"});
}

std::string Namer::keep(const std::string& name) {
    constexpr std::size_t longest = 80; // leaves room for "Waters north-east of"
    if (!isName(name) || name.size() > longest) return place();
    std::string kept = name;
    for (int use = 2; !take(kept); ++use) kept = fmt::format("{} {}", name, use);
    return kept;
}

} // namespace periplus
