#include "core/formats/toml_files.h"

#include "core/base/algorithm.h"
#include "core/base/enum_map.h"
#include "core/formats/toml_kinds.h"
#include "core/formats/toml_writer.h"

#include <toml++/toml.h>

#include <functional>

namespace periplus {
namespace {

/// toml++ 3.3 overflows its stack on a very long dotted key.
constexpr std::size_t longestLine = 10'000;

enum class Keys { Any, All };

/// Fills a described struct from TOML, field by field.
class Reader {
public:
    Reader(const Document& file, Keys keys) : file_(file), keys_(keys) {}

    template <class T>
    T read(T value) const {
        fill(parse(), "", value);
        return value;
    }

private:
    [[noreturn]] void reject(std::size_t line, const std::string& cause) const {
        if (file_.name.empty()) throw Refusal(cause); // it came from a form
        refuse("{}, line {}: {}", file_.name, line, cause);
    }
    [[noreturn]] void reject(const toml::node& node, const std::string& key,
                             const std::string& wanted) const {
        reject(node.source().begin.line, fmt::format("{} must be {}.", key, wanted));
    }

    toml::table parse() const {
        const std::string_view text = file_.text;
        if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") || !isUtf8(text))
            refuse("{} is not UTF-8 text. Save it again as UTF-8.", file_.name);
        for (std::size_t start = 0, line = 1; start < text.size(); ++line) {
            const std::size_t end = std::min(text.find('\n', start), text.size());
            if (end - start > longestLine)
                reject(line, fmt::format("a line may have at most {} characters.", longestLine));
            start = end + 1;
        }
        try {
            return toml::parse(text);
        } catch (const toml::parse_error& error) {
            reject(error.source().begin.line, std::string(error.description()));
        }
    }

    template <class T>
    T scalar(const toml::node& node, const std::string& key, const std::string& wanted) const {
        const std::optional<T> value = node.value<T>();
        if (!value || node.is_boolean() != std::same_as<T, bool>) reject(node, key, wanted);
        return *value;
    }

    const toml::table& table(const toml::node& node, const std::string& key) const {
        if (!node.is_table()) reject(node, key, "a table");
        return *node.as_table();
    }

    void fill(const toml::node& node, const std::string& key, bool& value) const {
        value = scalar<bool>(node, key, "true or false");
    }

    void fill(const toml::node& node, const std::string& key, double& value) const {
        value = scalar<double>(node, key, "a number");
        if (!std::isfinite(value)) reject(node, key, "a number");
    }

    void fill(const toml::node& node, const std::string& key, std::string& value) const {
        value = scalar<std::string>(node, key, "text in quotes");
    }

    void fill(const toml::node& node, const std::string& key, LonLat& value) const {
        std::vector<double> degrees;
        fill(node, key, degrees);
        if (degrees.size() != 2 || std::abs(degrees[0]) > 180 || std::abs(degrees[1]) > 90)
            reject(node, key, "[longitude, latitude]");
        value = {degrees[0], degrees[1]};
    }

    template <BoundedNumber T>
    void fill(const toml::node& node, const std::string& key, T& value) const {
        const std::string wanted = fmt::format("a whole number from {} to {}", T::least, T::most);
        value.value = scalar<int>(node, key, wanted);
        if (value < T::least || value > T::most) reject(node, key, wanted);
    }

    template <NamedEnum T>
    void fill(const toml::node& node, const std::string& key, T& value) const {
        const std::optional<T> found = named<T>(node.value_or(std::string()));
        if (!found) reject(node, key, listed(namesOf<T>(), "or"));
        value = *found;
    }

    template <Notation T>
    void fill(const toml::node& node, const std::string& key, T& value) const {
        const std::string text = node.is_integer() ? std::to_string(node.as_integer()->get())
                                                   : scalar<std::string>(node, key, "in quotes");
        try {
            value = T::parse(text);
        } catch (const Refusal& refusal) {
            reject(node.source().begin.line, fmt::format("in {}, {}.", key, refusal.what()));
        }
    }

    template <Optional T>
    void fill(const toml::node& node, const std::string& key, T& value) const {
        fill(node, key, value.emplace());
    }

    template <List T>
    void fill(const toml::node& node, const std::string& key, T& value) const {
        if (!node.is_array()) reject(node, key, "a list in [ ]");
        value.clear();
        for (const toml::node& item : *node.as_array()) fill(item, key, value.emplace_back());
    }

    template <Dictionary T>
    void fill(const toml::node& node, const std::string& key, T& value) const {
        for (const auto& [name, item] : table(node, key))
            fill(item, fmt::format("{}.{}", key, name.str()), value[std::string(name.str())]);
    }

    template <class Key, class T>
    void fill(const toml::node& node, const std::string& key, EnumMap<Key, T>& value) const {
        std::vector<std::string> names = namesOf<Key>();
        for (std::string& name : names) std::ranges::replace(name, '-', '_');
        fillKeys(node, key, names, names,
                 [&](int place, const toml::node& item, const std::string& at) {
                     fill(item, at, value.values[place]);
                 });
    }

    template <Record T>
    void fill(const toml::node& node, const std::string& key, T& value) const {
        std::vector<std::string> needed;
        forEachField<T>([&](const std::string& field, auto member) {
            if (!Optional<std::remove_cvref_t<decltype(value.*member)>>) needed.push_back(field);
        });
        fillKeys(node, key, fieldNames<T>(), needed,
                 [&](int place, const toml::node& item, const std::string& at) {
                     forEachField<T>([&](const std::string&, auto member) {
                         if (place-- == 0) fill(item, at, value.*member);
                     });
                 });
    }

    /// Calls `fillOne` with the place in `known` of each key that is given.
    void
    fillKeys(const toml::node& node, const std::string& key, const std::vector<std::string>& known,
             const std::vector<std::string>& needed,
             const std::function<void(int, const toml::node&, const std::string&)>& fillOne) const {
        const std::string prefix = key.empty() ? "" : key + '.';
        std::vector<std::string> given;
        for (const auto& entry : table(node, key)) {
            const std::string name(entry.first.str());
            const std::size_t line = entry.first.source().begin.line;
            const auto field = std::ranges::find_if(
                known, [&](const std::string& each) { return sameWords(each, name); });
            if (field == known.end())
                reject(line, fmt::format(R"(unknown key "{}{}". The nearest is "{}{}".)", prefix,
                                         name, prefix, nearestWord(name, known)));
            if (contains(given, *field)) reject(line, prefix + *field + " is given twice.");
            given.push_back(*field);
            fillOne(static_cast<int>(field - known.begin()), entry.second, prefix + *field);
        }
        for (const std::string& field : needed)
            if (keys_ == Keys::All && !contains(given, field))
                reject(node.source().begin.line, prefix + field + " is missing.");
    }

    const Document& file_;
    Keys keys_;
};

template <class T>
T validated(const Document& file, T value) {
    within(file.name, [&] { validate(value); });
    return value;
}

} // namespace

Rulebook readRules(const Document& file) {
    return validated(file, Reader(file, Keys::All).read(Rulebook{}));
}

Rulebook readHouseRules(const Document& file, const Rulebook& rules) {
    const Rulebook changed = Reader(file, Keys::Any).read(rules);
    return within(file.name, [&] { return revised(rules, changed); });
}

Rulebook revised(const Rulebook& rules, Rulebook changed) {
    validate(changed);
    changed.authority = rules.authority;
    const auto isChanged = [&](RollKind kind) { return !sameTable(rules, changed, kind); };
    std::erase_if(changed.authority.printed, isChanged);
    std::erase_if(changed.authority.reading, isChanged);
    std::erase_if(changed.tables, [](const auto& table) { return table.second.empty(); });
    const std::vector<std::string> keys = changedKeys(rules, changed);
    forEachField<battle::BattleRules>([&](const std::string& name, auto ruleset) {
        (changed.*ruleset).asPrinted =
            (rules.*ruleset).asPrinted && std::ranges::none_of(keys, [&](const std::string& key) {
                return key.starts_with(name + '.') && !key.ends_with("as_printed");
            });
    });
    return changed;
}

Phrases readPhrases(const Document& file) {
    return validated(file, Reader(file, Keys::Any).read(Phrases{}));
}

Names readNames(const Document& file) {
    return Reader(file, Keys::All).read(Names{});
}

Recipe readRecipe(const Document& file) {
    return Reader(file, Keys::Any).read(Recipe{});
}

Scenario readScenario(const Document& file) {
    return Reader(file, Keys::Any).read(Scenario{});
}

} // namespace periplus
