#pragma once

#include "core/base/algorithm.h"
#include "core/formats/json.h"

#include <cmath>

namespace periplus {

/// A value with its place in the file, such as `sides[0].units[3].class`.
class Node {
public:
    Node(const Json& json, std::string place) : json_(&json), place_(std::move(place)) {}

    /// Null counts as left out.
    std::optional<Node> find(const std::string& key) const {
        if (!json_->is_object()) reject("an object in { }");
        const auto item = json_->find(key);
        if (item == json_->end() || item->is_null()) return std::nullopt;
        return Node(*item, place_.empty() ? key : place_ + '.' + key);
    }

    Node operator[](const std::string& key) const {
        if (const std::optional<Node> item = find(key)) return *item;
        refuse(R"({} has no "{}".)", place_.empty() ? "It" : place_, key);
    }

    std::vector<Node> items(std::optional<int> count = {}) const {
        if (!json_->is_array()) reject("a list in [ ]");
        if (count && countOf(*json_) != *count) reject(fmt::format("a list of {}", *count));
        std::vector<Node> all;
        for (const Json& item : *json_)
            all.emplace_back(item, fmt::format("{}[{}]", place_, all.size()));
        return all;
    }

    bool has(const std::string& key) const { return json_->contains(key); }
    void allowOnly(const std::vector<std::string>& keys) const {
        if (!json_->is_object()) reject("an object in { }");
        for (const auto& item : json_->items())
            if (!contains(keys, item.key()))
                refuse(R"({} has the unknown key "{}". The nearest is "{}".)", place_, item.key(),
                       nearestWord(item.key(), keys));
    }

    /// As JavaScript has it: true, or any number but 0.
    bool isSet(const std::string& key) const {
        const std::optional<Node> item = find(key);
        return item && (item->json_->is_boolean() ? item->as<bool>() : item->as<double>() != 0);
    }

    bool isObject() const { return json_->is_object(); }
    bool isNull() const { return json_->is_null(); }

    template <class T>
    T as() const {
        if constexpr (std::same_as<T, double>) {
            if (!json_->is_number() || std::abs(json_->get<double>()) > 1e12) reject("a number");
            return json_->get<double>();
        } else if constexpr (NamedEnum<T>) {
            return lookUp<T>(place_, as<std::string>());
        } else if constexpr (std::same_as<T, int>) {
            const double number = json_->is_number() ? json_->get<double>() : 0.5;
            if (number != std::trunc(number) || std::abs(number) > std::numeric_limits<int>::max())
                reject("a whole number");
            return static_cast<int>(number);
        } else {
            if (std::same_as<T, bool> ? !json_->is_boolean() : !json_->is_string())
                reject(std::same_as<T, bool> ? "true or false" : "text in quotes");
            return json_->get<T>();
        }
    }

    /// Leaves the field alone if the key is left out.
    template <class T>
    void read(const std::string& key, T& field) const {
        const std::optional<Node> item = find(key);
        if constexpr (Optional<T>) {
            if (item) field = item->as<typename T::value_type>();
        } else if (item) {
            field = item->as<T>();
        }
    }

    std::string name(const std::string& otherwise) const {
        const std::optional<Node> item = find("name");
        if (item && !isName(item->as<std::string>())) item->reject("one short line of text");
        return item ? item->as<std::string>() : otherwise;
    }

    [[noreturn]] void reject(std::string_view wanted) const {
        refuse("{} must be {}.", place_.empty() ? "It" : place_, wanted);
    }

private:
    const Json* json_;
    std::string place_;
};

} // namespace periplus
