#include "core/formats/action_text.h"

#include "core/base/algorithm.h"
#include "core/formats/lookup.h"

#include <iomanip>
#include <map>
#include <sstream>

namespace periplus {
namespace {

template <class T>
concept MayBeLeftOut = AnyId<T> || Optional<T> || List<T>;

/// Calls `visit` with a blank action of each kind.
template <class Visit>
void forEachVerb(Visit visit) {
    boost::mp11::mp_for_each<boost::mp11::mp_append<Action, battle::action::Any>>(visit);
}

struct ValueReader {
    const Map& map;
    const Campaign& state;

    template <class T>
    T read(const std::string& key, const std::string& text) const {
        if constexpr (std::same_as<T, TribanId>) {
            const std::optional<int> id = wholeNumber(text);
            return id ? TribanId{*id} : map.named(text);
        } else if constexpr (AnyId<T>) {
            return lookUp(tableOf<typename T::Subject>(state), text);
        } else if constexpr (NamedEnum<T>) {
            return lookUp<T>(key, text);
        } else if constexpr (Optional<T>) {
            return read<typename T::value_type>(key, text);
        } else if constexpr (List<T>) {
            T list;
            std::istringstream items(text);
            for (std::string item; std::getline(items >> std::ws, item, ',');)
                list.push_back(read<typename T::value_type>(key, item));
            return list;
        } else if constexpr (std::same_as<T, bool>) {
            if (text != "true" && text != "false") refuse("{} must be true or false.", key);
            return text == "true";
        } else if constexpr (std::same_as<T, int>) {
            if (const std::optional<int> number = wholeNumber(text)) return *number;
            refuse(R"({} must be a whole number, not "{}".)", key, text);
        } else {
            return text;
        }
    }
};

template <class T>
std::string textOf(const T& value) {
    if constexpr (AnyId<T>) {
        return std::to_string(value.value);
    } else if constexpr (NamedEnum<T>) {
        return nameOf(value);
    } else if constexpr (Optional<T>) {
        return value ? textOf(*value) : "";
    } else if constexpr (List<T>) {
        std::string list;
        for (const auto& item : value) list += (list.empty() ? "" : ",") + textOf(item);
        return list;
    } else if constexpr (std::same_as<T, std::string>) {
        const bool isWord =
            !value.empty() &&
            value.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") == std::string::npos;
        return isWord ? value : (std::ostringstream() << std::quoted(value)).str();
    } else {
        return fmt::format("{}", value);
    }
}

std::map<std::string, std::string> keysOf(std::istream& words) {
    std::map<std::string, std::string> keys;
    for (std::string key, value; std::getline(words >> std::ws, key, '=');) {
        if (key.find(' ') != std::string::npos || !(words >> std::quoted(value)))
            refuse(R"("{}" is not key=value. Put a name with spaces in double quotes.)", key);
        std::ranges::replace(key, '-', '_');
        if (!keys.emplace(key, value).second) refuse("{} is given twice.", key);
    }
    return keys;
}

template <class A>
A fill(A action, std::map<std::string, std::string> keys, const ValueReader& reader) {
    for (const auto& [key, value] : keys)
        if (const auto known = fieldNames<A>(); !contains(known, key))
            refuse(R"({} has no key "{}". It takes {}.)", A::verb, key,
                   known.empty() ? "none" : listed(known));
    forEachField<A>([&]<class Field>(const std::string& key, Field A::*field) {
        if (keys.contains(key))
            action.*field = reader.read<Field>(key, keys[key]);
        else if (!MayBeLeftOut<Field>)
            refuse("{} needs {}=…", A::verb, key);
    });
    return action;
}

} // namespace

AnyAction readAction(std::string_view text, const Map& map, const Campaign& state) {
    if (!isUtf8(text)) refuse("The action is not UTF-8 text.");
    std::istringstream words{std::string(text)};
    std::string verb;
    words >> verb;
    std::optional<AnyAction> action;
    std::vector<std::string> verbs;
    forEachVerb([&]<class A>(A blank) {
        verbs.emplace_back(A::verb);
        if (sameWords(verb, A::verb)) action = fill(blank, keysOf(words), {map, state});
    });
    if (!action)
        refuse(R"(There is no action "{}". Did you mean "{}"?)", verb, nearestWord(verb, verbs));
    return *action;
}

std::string writeAction(const AnyAction& action) {
    const auto write = []<class A>(const A& chosen) {
        std::string text(A::verb);
        forEachField<A>([&]<class Field>(const std::string& key, Field A::*field) {
            if (!MayBeLeftOut<Field> || chosen.*field != Field{})
                text += fmt::format(" {}={}", key, textOf(chosen.*field));
        });
        return text;
    };
    return std::visit([&](const auto& family) { return std::visit(write, family); }, action);
}

std::vector<std::string> actionForms() {
    std::vector<std::string> forms;
    forEachVerb([&]<class A>(const A&) {
        std::string& form = forms.emplace_back(A::verb);
        forEachField<A>([&](const std::string& key, auto) { form += " " + key + "="; });
    });
    return forms;
}

} // namespace periplus
