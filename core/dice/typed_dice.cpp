#include "core/dice/typed_dice.h"

#include "core/base/algorithm.h"
#include "core/base/refusal.h"
#include "core/dice/cards.h"

namespace periplus {

OwnDice OwnDice::all(std::span<const int> faces) {
    OwnDice own{.groups = valuesOf<RollGroup>()};
    own.give(0, faces);
    return own;
}

void OwnDice::give(int place, std::span<const int> faces) {
    for (const int face : faces) answers.push_back({place++, face});
}

int TypedDice::face(const Die& die) {
    const bool asked = isQuestion(die.kind);
    Roll roll{die.kind, die.sides, die.column, die.modifier,
              asked ? leaveToRules : others_.face(die)};
    if (used_ < own_.answers.size() && own_.answers[used_].place == place_) {
        const int given = own_.answers[used_++].face;
        roll.typed = given != Answer::rollForMe;
        if (roll.typed) roll.face = given;
        if (roll.face < 1 || roll.face > die.sides)
            refuse("Die {} is {}, which cannot show {}.", used_,
                   isDeck(die.sides) ? fmt::format("a deck of {} cards", die.sides)
                                     : fmt::format("a D{}", die.sides),
                   given);
    } else if (asked ? !own_.absent : contains(own_.groups, groupOf(die.kind))) {
        throw DieNeeded(die, place_);
    }
    ++place_;
    record_.push_back(roll);
    return roll.face;
}

void TypedDice::finish() const {
    if (used_ < own_.answers.size())
        refuse("Too many dice: the rules asked for {}, and you gave {}.", used_,
               own_.answers.size());
}

} // namespace periplus
