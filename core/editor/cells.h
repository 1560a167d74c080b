#pragma once

// How each kind of value reads and is typed in a cell, and columns made of that.

#include "core/base/algorithm.h"
#include "core/editor/sheets.h"
#include "core/formats/lookup.h"

namespace periplus {

template <class T>
struct CellOf;

template <>
struct CellOf<int> {
    static std::string text(const WorldDraft&, int value) { return std::to_string(value); }
    static int parse(const WorldDraft&, const std::string& text) {
        return numberFrom(text, 0, Count::most);
    }
};

template <>
struct CellOf<bool> {
    static std::string text(const WorldDraft&, bool value) { return value ? "yes" : "no"; }
    static bool parse(const WorldDraft&, const std::string& text) { return yesOrNo(text); }
    static std::vector<std::string> choices(const WorldDraft&) { return {"yes", "no"}; }
};

template <>
struct CellOf<std::string> {
    static std::string text(const WorldDraft&, const std::string& value) { return value; }
    static std::string parse(const WorldDraft&, const std::string& text) {
        if (!isName(text))
            refuse("It needs a name, on one line of up to {} letters.", limits::nameBytes);
        return text;
    }
};

template <NamedEnum E>
struct CellOf<E> {
    static std::string text(const WorldDraft&, E value) { return wordFor(value); }
    static E parse(const WorldDraft&, const std::string& text) { return lookUp<E>("It", text); }
    static std::vector<std::string> choices(const WorldDraft&) {
        std::vector<std::string> words = namesOf<E>();
        for (std::string& word : words) word = spaced(word);
        return words;
    }
};

template <class T>
struct CellOf<std::optional<T>> : CellOf<T> {
    static std::string text(const WorldDraft& draft, std::optional<T> value) {
        return value ? CellOf<T>::text(draft, *value) : "";
    }
    static std::optional<T> parse(const WorldDraft& draft, const std::string& text) {
        return text.empty() ? std::nullopt : std::optional(CellOf<T>::parse(draft, text));
    }
};

/// Rows that share a name are told apart as "Hanno #12".
template <class Row>
struct CellOf<Id<Row>> {
    static std::string text(const WorldDraft& draft, Id<Row> id) {
        if (!id) return "";
        const Table<Row>& table = tableOf<Row>(draft.state);
        const std::string& name = table[id].name;
        return std::ranges::count(table, name, &Row::name) > 1
                   ? fmt::format("{} #{}", name, id.value)
                   : name;
    }
    static Id<Row> parse(const WorldDraft& draft, const std::string& text) {
        if (text.empty()) return {};
        const Table<Row>& table = tableOf<Row>(draft.state);
        const bool isWholeName = std::ranges::count(table, text, &Row::name) > 0;
        const Id<Row> id = lookUp(table, isWholeName ? text : text.substr(text.rfind('#') + 1));
        if constexpr (std::same_as<Row, Kingdom>)
            if (draft.state.kingdoms[id].ended) refuse("{} has ended.", text);
        return id;
    }
    static std::vector<std::string> choices(const WorldDraft& draft) {
        std::vector<std::string> names{""};
        for (const Row& row : tableOf<Row>(draft.state)) names.push_back(text(draft, row.id));
        return names;
    }
};

/// Of land, unless a column says otherwise.
template <>
struct CellOf<TribanId> {
    static std::string text(const WorldDraft& draft, TribanId id) {
        return id ? draft.map()[id].name : "";
    }
    static TribanId parse(const WorldDraft& draft, const std::string& text) {
        return landNamed(draft.map(), text);
    }
    static std::vector<std::string> choices(const WorldDraft& draft) {
        std::vector<std::string> names;
        for (const Triban& triban : draft.map())
            if (triban.isLand()) names.push_back(triban.name);
        std::ranges::sort(names);
        return names;
    }
};

template <class Get>
SheetColumn shown(std::string title, Get get) {
    using T = std::decay_t<std::invoke_result_t<Get, const WorldDraft&, int>>;
    SheetColumn made{std::move(title), [get](const WorldDraft& draft, int row) {
                         return CellOf<T>::text(draft, get(draft, row));
                     }};
    if constexpr (requires { &CellOf<T>::choices; }) made.choices = &CellOf<T>::choices;
    return made;
}

template <class Get, class Set>
SheetColumn column(std::string title, Get get, Set set) {
    using T = std::decay_t<std::invoke_result_t<Get, const WorldDraft&, int>>;
    SheetColumn made = shown(std::move(title), get);
    made.write = [set](WorldDraft& draft, int row, const std::string& text) {
        set(draft, row, CellOf<T>::parse(draft, text));
    };
    return made;
}

template <class Row>
Table<Row>& tableIn(WorldDraft& draft) {
    return const_cast<Table<Row>&>(tableOf<Row>(draft.state));
}

template <class Row, class T>
auto getter(T Row::*member) {
    return [member](const WorldDraft& draft, int row) {
        return tableOf<Row>(draft.state)[{row}].*member;
    };
}

/// One field of a table of the state.
template <class Row, class T>
SheetColumn field(std::string title, T Row::*member) {
    return column(std::move(title), getter(member),
                  [member](WorldDraft& draft, int row, const T& value) {
                      tableIn<Row>(draft)[{row}].*member = value;
                  });
}

/// A name that no other row of the table has.
template <class Row>
SheetColumn nameField() {
    return column("Name", getter(&Row::name),
                  [](WorldDraft& draft, int row, const std::string& name) {
                      for (const Row& other : tableIn<Row>(draft))
                          if (other.id.value != row && sameWords(other.name, name))
                              refuse(R"(Another {} is called "{}".)", Row::table, name);
                      tableIn<Row>(draft)[{row}].name = name;
                  });
}

template <class Row>
std::vector<int> rowsOf(const WorldDraft& draft) {
    std::vector<int> rows;
    for (const Row& row : tableOf<Row>(draft.state)) rows.push_back(row.id.value);
    return rows;
}

template <class Row>
void retireRow(WorldDraft& draft, int row) {
    tableIn<Row>(draft).retire(Id<Row>{row});
}

/// Of a land Triban. It is made if there is none.
Holding& holdingIn(WorldDraft& draft, int row);

/// For a Triban that gets its first owner: what the dice would give on average.
void giveUsualValues(const World& world, Holding& holding);

/// For a new row: the owner of the Triban, or else the first kingdom. Refuses if there is none.
const Kingdom& kingdomAt(const WorldDraft& draft, TribanId at);

} // namespace periplus
