#pragma once

#include "core/dice/dice.h"

#include <exception>
#include <span>

namespace periplus {

/// The player's face for one die, by its place among all the dice of a run.
struct Answer {
    static constexpr int rollForMe = 0;

    int place = 0;
    int face = rollForMe;

    bool operator==(const Answer&) const = default;
};
BOOST_DESCRIBE_STRUCT(Answer, (), (place, face))

/// Which dice are the player's to throw, and what he has thrown so far, in order of place.
struct OwnDice {
    std::vector<RollGroup> groups;
    std::vector<Answer> answers;
    bool absent = false; ///< he is asked no questions

    /// Every die is his, and these are the first.
    static OwnDice all(std::span<const int> faces);
    /// Answers for the dice from `place` on.
    void give(int place, std::span<const int> faces);
    bool operator==(const OwnDice&) const = default;
};
BOOST_DESCRIBE_STRUCT(OwnDice, (), (groups, answers, absent))

/// Abandons a rule at the first of the player's dice that has no answer yet.
struct DieNeeded : std::exception {
    DieNeeded(const Die& needed, int at) : die(needed), place(at) {}

    Die die;
    int place;
};

/// Takes the player's faces where he has given them, and writes down every roll. The other source
/// is drawn from for each die, so that typing one die does not shift the rest.
class TypedDice final : public Dice {
public:
    TypedDice(const OwnDice& own, Dice& others, std::vector<Roll>& record)
        : own_(own), others_(others), record_(record) {}

    int face(const Die& die) override;

    /// Refuses if the player gave more faces than the rules asked for.
    void finish() const;

private:
    const OwnDice& own_;
    Dice& others_;
    std::vector<Roll>& record_;
    int place_ = 0;
    std::size_t used_ = 0;
};

} // namespace periplus
