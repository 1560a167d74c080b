#pragma once

// What a ruleset gives a player who fights with models. All of it is built from the rules' numbers.

#include "core/base/reflect.h"
#include "core/dice/dice.h"

#include <functional>
#include <span>

namespace periplus::battle {

/// A part of the one-page reference.
struct Passage {
    std::string heading;
    std::string text;
    std::vector<std::vector<std::string>> table; ///< its first row is the heading
};

/// A choice, whose answer is its place in the list, or else a number.
struct Question {
    std::string name;
    std::vector<std::string> choices;
    int usual = 0;
    int least = 0;
    int most = 0;

    static Question number(std::string name, int usual, int least, int most) {
        return {std::move(name), {}, usual, least, most};
    }
    static Question whether(std::string name) { return {std::move(name), {"No", "Yes"}}; }

    template <NamedEnum E>
    static Question choice(std::string name, E usual) {
        Question question{std::move(name), {}, static_cast<int>(usual)};
        for (const E each : valuesOf<E>()) question.choices.push_back(capitalised(wordFor(each)));
        return question;
    }
};

using Answers = std::span<const int>;

struct Procedure {
    std::string name;
    std::vector<Question> questions;
    /// Returns the outcome, as a sentence with no full stop.
    std::function<std::string(Answers, Dice&)> roll;
    /// For a procedure with too many outcomes to list.
    std::function<std::string(Answers)> summary;

    std::string odds(Answers answers) const;
};

struct Tabletop {
    std::string credit;
    int inchesToHex = 0; ///< 0 if it is played on hexes
    std::vector<Passage> reference;
    std::vector<Procedure> procedures;
    std::vector<std::string> habits; ///< the captain's, as standing orders
};

/// "3–6 of D6".
std::string facesText(const Chance& chance);
/// "+2".
std::string plusText(int modifier);

} // namespace periplus::battle
