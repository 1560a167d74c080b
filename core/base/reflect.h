#pragma once

// Fields and enumerators are listed once, with Boost.Describe. Every file format, the database and
// the command line take their names from that list.

#include "core/base/refusal.h"
#include "core/base/text.h"

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <boost/describe/enumerators.hpp>
#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>

#include <optional>
#include <string>
#include <vector>

/// As BOOST_DEFINE_ENUM_CLASS, which stops at 52 enumerators, for two bracketed lists of them.
#define PERIPLUS_DEFINE_LONG_ENUM(E, first, rest)                                                  \
    enum class E { PERIPLUS_UNBRACKET first, PERIPLUS_UNBRACKET rest };                            \
    BOOST_DESCRIBE_ENUM_BEGIN(E)                                                                   \
    PERIPLUS_ENUM_ENTRIES(E, PERIPLUS_UNBRACKET first)                                             \
    PERIPLUS_ENUM_ENTRIES(E, PERIPLUS_UNBRACKET rest)                                              \
    BOOST_DESCRIBE_ENUM_END(E)
#define PERIPLUS_UNBRACKET(...) __VA_ARGS__
#define PERIPLUS_ENUM_ENTRIES(E, ...)                                                              \
    BOOST_DESCRIBE_PP_FOR_EACH(BOOST_DESCRIBE_ENUM_ENTRY, E, __VA_ARGS__)

namespace periplus {

template <class T>
concept Record = boost::describe::has_describe_members<T>::value;

template <class T>
concept NamedEnum = boost::describe::has_describe_enumerators<T>::value;

template <class T>
concept List = std::same_as<T, std::vector<typename T::value_type>>;

template <class T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;

/// Calls `visit(snake_case_name, pointerToMember)` for each field, in order.
template <Record T, class Visit>
void forEachField(Visit&& visit) {
    using Fields = boost::describe::describe_members<T, boost::describe::mod_public |
                                                            boost::describe::mod_inherited>;
    boost::mp11::mp_for_each<Fields>([&]<class Field>(Field) {
        static const std::string name = separateWords(Field::name, '_');
        visit(name, Field::pointer);
    });
}

template <Record T>
std::vector<std::string> fieldNames() {
    std::vector<std::string> names;
    forEachField<T>([&](const std::string& name, auto) { names.push_back(name); });
    return names;
}

/// The enumerators' names in kebab-case, in order.
template <NamedEnum E>
const std::vector<std::string>& namesOf() {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> all;
        boost::mp11::mp_for_each<boost::describe::describe_enumerators<E>>(
            [&]<class Entry>(Entry) { all.push_back(separateWords(Entry::name, '-')); });
        return all;
    }();
    return names;
}

template <NamedEnum E>
std::vector<E> valuesOf() {
    std::vector<E> values(namesOf<E>().size());
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<E>(i);
    return values;
}

template <NamedEnum E>
const std::string& nameOf(E value) {
    return namesOf<E>().at(static_cast<std::size_t>(value));
}

/// An enumerator as it reads in prose: "river craft".
template <NamedEnum E>
std::string wordFor(E value) {
    return spaced(nameOf(value));
}

template <NamedEnum E>
std::optional<E> named(std::string_view name) {
    const auto& names = namesOf<E>();
    for (std::size_t i = 0; i < names.size(); ++i)
        if (sameWords(names[i], name)) return static_cast<E>(i);
    return std::nullopt;
}

/// Refuses an unknown name. `what` is the thing that it was given for.
template <NamedEnum E>
E lookUp(std::string_view what, std::string_view text) {
    if (const std::optional<E> value = named<E>(text)) return *value;
    refuse(R"({} must be {}, not "{}".)", what, listed(namesOf<E>(), "or"), text);
}

} // namespace periplus
