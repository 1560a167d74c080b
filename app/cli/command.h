#pragma once

// What each command is made of, with no word of the library that parses it.

#include "core/formats/json.h"
#include "core/formats/lookup.h"
#include "core/game/game.h"

namespace periplus::cli {

/// A name without dashes is positional, and one with no `value` is a flag.
struct Option {
    enum Need { Optional, Required, Words };

    std::string name;
    std::string value;
    std::string help;
    Need need = Optional;
};

/// The arguments of one run, by the first of each option's names.
struct Call {
    const Library& library;
    std::map<std::string, std::string> given;

    bool has(const std::string& option) const { return given.contains(option); }
    bool wantsJson() const { return has("--json"); }
    const std::string& text(const std::string& option) const { return given.at(option); }
    /// The values between commas.
    std::vector<std::string> list(const std::string& option) const;

    std::vector<int> numbers(const std::string& option, int least, int most) const;
    int number(const std::string& option, int least, int most, int otherwise = 0) const;
    std::vector<int> faces() const;
    /// `--seed`, or a fresh one.
    std::int64_t seed() const;

    template <NamedEnum E>
    E choice(const std::string& option, E otherwise = {}) const {
        return has(option) ? lookUp<E>(option, text(option)) : otherwise;
    }

    /// `--format`, or else as the name of the output ends.
    template <NamedEnum E>
    E format(E otherwise) const {
        const std::string ending = has("-o") ? textOf(pathFrom(text("-o")).extension()) : "";
        return choice("--format",
                      named<E>(ending.substr(ending.empty() ? 0 : 1)).value_or(otherwise));
    }

    Game openGame() const;
    /// The years from `--from` to `--to`.
    Span seasonsOf(const Game& game) const;
};

struct Report {
    std::string text;
    Json json;
};

struct Command {
    std::string name;
    std::string help;
    std::vector<Option> options;
    std::function<Report(const Call&)> run;
    std::vector<Command> subcommands;
    std::string footer;
};

inline Option fileOption() {
    return {"file", "FILE", "The campaign", Option::Required};
}

inline Option asOption() {
    return {"--as", "KINGDOM", "Show only what it knows"};
}

inline Option fromOption() {
    return {"--from", "YEAR", "The first year. Years BC are negative"};
}

inline Option toOption() {
    return {"--to", "YEAR", "The last year"};
}

Command scenariosCommand();
Command newCommand();
Command advanceCommand();
Command stateCommand();
Command actionsCommand();
Command actCommand();
Command undoCommand();
Command redoCommand();
Command noteCommand();
Command diaryCommand();
Command chartCommand();
Command searchCommand();
Command branchCommand();
Command logCommand();
Command lossesCommand();
Command checkCommand();
Command rollCommand();
Command oddsCommand();
Command mapCommand();
Command importCommand();
Command rulesCommand();
Command encounterCommand();
Command battleCommand();

} // namespace periplus::cli
