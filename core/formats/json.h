#pragma once

// Described structs to and from JSON. This header is slow to compile: include it only in sources.

#include "core/base/id.h"
#include "core/base/reflect.h"
#include "core/formats/files.h"

#include <nlohmann/json.hpp>

namespace periplus {

using Json = nlohmann::ordered_json;

/// Refuses text that is not JSON, or is nested past the limit.
Json parseJson(const Document& document);

/// The library's message, without its error number.
std::string causeOf(const Json::exception& error);

enum class Fields { All, NotDefault };

template <class T>
Json toJson(const T& value, Fields fields = Fields::All) {
    if constexpr (AnyId<T>) {
        return value ? Json(value.value) : Json();
    } else if constexpr (NamedEnum<T>) {
        return nameOf(value);
    } else if constexpr (Optional<T>) {
        return value ? toJson(*value, fields) : Json();
    } else if constexpr (List<T>) {
        Json list = Json::array();
        for (const auto& item : value) list.push_back(toJson(item, fields));
        return list;
    } else if constexpr (Record<T>) {
        static const T blank{};
        Json object = Json::object();
        forEachField<T>([&](const std::string& name, auto field) {
            if (fields == Fields::All || value.*field != blank.*field)
                object[name] = toJson(value.*field, fields);
        });
        return object;
    } else {
        return value;
    }
}

/// A field that is left out keeps its default.
template <class T>
T fromJson(const Json& json) {
    T value{};
    if (json.is_null()) return value;
    if constexpr (AnyId<T>) {
        value.value = json.get<int>();
    } else if constexpr (NamedEnum<T>) {
        const std::optional<T> found = named<T>(json.get<std::string>());
        if (!found) refuse("{} is not one of {}", json.dump(), listed(namesOf<T>()));
        value = *found;
    } else if constexpr (Optional<T>) {
        value = fromJson<typename T::value_type>(json);
    } else if constexpr (List<T>) {
        for (const Json& item : json) value.push_back(fromJson<typename T::value_type>(item));
    } else if constexpr (Record<T>) {
        forEachField<T>([&]<class Field>(const std::string& name, Field T::*field) {
            const auto item = json.find(name);
            try {
                if (item != json.end()) value.*field = fromJson<Field>(*item);
            } catch (const Json::exception& error) {
                refuse(R"(in "{}", {})", name, causeOf(error));
            }
        });
    } else {
        value = json.get<T>();
    }
    return value;
}

} // namespace periplus
