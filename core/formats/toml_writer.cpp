#include "core/formats/toml_writer.h"

#include "core/base/algorithm.h"
#include "core/base/enum_map.h"
#include "core/formats/lookup.h"
#include "core/formats/toml_files.h"
#include "core/formats/toml_kinds.h"

#include <boost/algorithm/string.hpp>
#include <fmt/format.h>
#include <toml++/toml.h>

#include <sstream>

namespace periplus {
namespace {

template <class T>
auto nodeOf(const T& value);

template <class T>
void put(toml::table& table, const std::string& key, const T& value) {
    if constexpr (Optional<T>) {
        if (value) put(table, key, *value);
    } else {
        table.insert(key, nodeOf(value));
    }
}

template <class Key, class T>
toml::table tableOf(const EnumMap<Key, T>& values) {
    toml::table table;
    for (const Key key : valuesOf<Key>())
        put(table, boost::replace_all_copy(nameOf(key), "-", "_"), values[key]);
    return table;
}

template <Dictionary T>
toml::table tableOf(const T& values) {
    toml::table table;
    for (const auto& [key, value] : values) put(table, key, value);
    return table;
}

template <Record T>
toml::table tableOf(const T& record) {
    toml::table table;
    forEachField<T>([&](const std::string& key, auto member) { put(table, key, record.*member); });
    return table;
}

template <class T>
auto nodeOf(const T& value) {
    if constexpr (BoundedNumber<T>)
        return value.value;
    else if constexpr (NamedEnum<T>)
        return nameOf(value);
    else if constexpr (Notation<T>)
        return value.text();
    else if constexpr (List<T>) {
        toml::array list;
        for (const auto& item : value) list.push_back(nodeOf(item));
        return list;
    } else if constexpr (std::is_arithmetic_v<T> || std::same_as<T, std::string>)
        return value;
    else
        return tableOf(value);
}

std::string textOf(const toml::table& table) {
    std::ostringstream text;
    text << toml::toml_formatter(table, toml::format_flags::allow_unicode_strings |
                                            toml::format_flags::allow_multi_line_strings |
                                            toml::format_flags::relaxed_float_precision)
         << '\n';
    return text.str();
}

std::string typed(const toml::node& node) {
    if (const toml::array* list = node.as_array()) {
        std::vector<std::string> entries;
        for (const toml::node& entry : *list) entries.push_back(typed(entry));
        return fmt::to_string(
            fmt::join(entries, list->is_homogeneous(toml::node_type::array) ? "; " : ", "));
    }
    if (node.is_boolean()) return node.value_or(false) ? "yes" : "no";
    return node.is_number() ? fmt::format("{}", node.value_or(0.0)) : node.value_or(std::string());
}

/// Calls `visit(key, node)` for each item. The tables of a list are numbered from 1.
void forEachItem(toml::node& node, const std::string& key,
                 const std::function<void(const std::string&, toml::node&)>& visit) {
    const std::string prefix = key.empty() ? "" : key + '.';
    if (toml::table* table = node.as_table()) {
        for (auto&& [name, item] : *table)
            forEachItem(item, prefix + std::string(name.str()), visit);
    } else if (node.is_array_of_tables()) {
        int place = 0;
        for (toml::node& item : *node.as_array())
            forEachItem(item, prefix + std::to_string(++place), visit);
    } else {
        visit(key, node);
    }
}

void retype(toml::node& node, const std::string& text) {
    constexpr int most = 1'000'000; // each rule has narrower bounds of its own
    if (toml::array* list = node.as_array()) {
        std::vector<std::string> entries;
        boost::split(entries, text, boost::is_any_of(","));
        const bool ofNumbers = !list->empty() && list->front().is_number();
        list->clear();
        for (std::string& entry : entries) {
            boost::trim(entry);
            if (entry.empty()) continue;
            if (ofNumbers)
                list->push_back(numberFrom(entry, -most, most));
            else
                list->push_back(entry);
        }
    } else if (node.is_boolean()) {
        node.ref<bool>() = yesOrNo(text);
    } else if (node.is_integer()) {
        node.ref<std::int64_t>() = numberFrom(text, -most, most);
    } else {
        node.ref<std::string>() = text;
    }
}

} // namespace

std::string writeRules(const Rulebook& rules) {
    return textOf(tableOf(rules));
}

std::string writeScenario(const Scenario& scenario) {
    return textOf(tableOf(scenario));
}

std::vector<RuleItem> itemsOf(const Document& rules) {
    std::vector<std::string> lines;
    boost::split(lines, rules.text, boost::is_any_of("\n"));
    toml::table table = toml::parse(rules.text);
    std::map<toml::source_position, RuleItem> items;
    forEachItem(table, "", [&](const std::string& key, const toml::node& node) {
        const std::string& line = lines.at(node.source().begin.line - 1);
        const std::size_t comment = line.find(" # ");
        items[node.source().begin] = {key, typed(node),
                                      comment == std::string::npos ? "" : line.substr(comment + 3)};
    });
    std::vector<RuleItem> ordered;
    ordered.reserve(items.size());
    for (auto& [position, item] : items) ordered.push_back(std::move(item));
    return ordered;
}

Rulebook withItem(const Rulebook& rules, const std::string& key, const std::string& value) {
    toml::table table = tableOf(rules);
    forEachItem(table, "", [&](const std::string& each, toml::node& node) {
        if (each == key) retype(node, boost::trim_copy(value));
    });
    return readHouseRules({"", textOf(table)}, rules);
}

std::vector<std::string> changedKeys(const Rulebook& before, const Rulebook& after) {
    std::map<std::string, std::array<std::string, 2>> values;
    for (const int side : {0, 1}) {
        toml::table table = tableOf(side == 0 ? before : after);
        forEachItem(table, "", [&](const std::string& key, const toml::node& node) {
            values[key].at(side) = typed(node);
        });
    }
    std::vector<std::string> keys;
    for (const auto& [key, both] : values)
        if (both[0] != both[1]) keys.push_back(key);
    return keys;
}

} // namespace periplus
