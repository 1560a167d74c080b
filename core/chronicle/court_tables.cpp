#include "core/chronicle/court_tables.h"

#include "core/campaign/court/allies.h"
#include "core/campaign/court/omens.h"
#include "core/campaign/court/raiders.h"
#include "core/campaign/land/siege.h"
#include "core/campaign/land/supply.h"
#include "core/chronicle/words.h"

namespace periplus {
namespace {

template <class T>
const T& entryFor(const std::vector<T>& table, int face) {
    return table[std::clamp<std::size_t>(face, 1, table.size()) - 1];
}

std::string siegeText(const Assault& assault) {
    if (assault.falls) return assault.losesUnit ? "it falls, and costs a unit" : "it falls";
    return assault.losesUnit ? "it holds, and costs a unit" : "it holds";
}

std::string cardMeaning(const Rules& rules, const Die& die, PlayingCard card) {
    constexpr std::array moves{"toward war", "toward friendship", "no change", "no change"};
    constexpr std::array attacks{"an invasion", "nomads", "a raid", "a border war"};
    constexpr std::array outcomes{
        "stronger raiders take a Triban", "the defender loses that many units",
        "a stronger defender gets tribute", "a stronger defender conquers them"};
    const int suit = static_cast<int>(card.suit()) % 4;
    switch (die.kind) {
    case RollKind::Diplomacy: return moves.at(suit);
    case RollKind::Help:
        return answersTheCall(die.column, card.suit()) ? "the ally helps" : "no help";
    case RollKind::HelpUnits: return "a match of value sends a unit";
    case RollKind::Omen: return isOmen(card) ? "an event" : "nothing";
    case RollKind::Attack:
        return card.rank() <= rules.raiders.attacksUpTo ? attacks.at(suit) : "no attack";
    case RollKind::BorderPeace: return card.rank() < die.column ? "the war ends" : "it goes on";
    case RollKind::BorderDefenders: return "the first 2 to 9 is the units committed";
    default: return outcomes.at(static_cast<int>(borderOutcomeOf(card)));
    }
}

} // namespace

std::optional<std::string> realmMeaningOf(const Rules& rules, const Die& die, int face) {
    constexpr std::array heirs{"a conquered leader, if there is one",
                               "a colleague of the last ruler", "someone new"};
    constexpr std::array fates{"it moves to the capital", "it stays", "it is destroyed"};
    constexpr std::array ways{"they turn right", "they go straight on", "they turn left",
                              "they stay", "they go home"};
    if (groupOf(die.kind) == RollGroup::Cards) return cardMeaning(rules, die, {face});
    switch (die.kind) {
    case RollKind::Supply: return unitsText(lossesOn(rules.armies, face + die.modifier)) + " lost";
    case RollKind::Siege: return siegeText(assaultOn(rules.siege, face, die.modifier));
    case RollKind::Mortality: return face <= die.column ? "he dies" : "he lives";
    case RollKind::Succession:
        return heirs.at(static_cast<int>(entryFor(rules.court.succession, face)));
    case RollKind::FirstRelation:
        return std::string(relationText(entryFor(rules.diplomacy.start, face)));
    case RollKind::TakenCentre:
        return fates.at(static_cast<int>(entryFor(rules.trade.takenCentre, face)));
    case RollKind::ChanceEvent: return wordFor(entryFor(rules.chance.events, face));
    case RollKind::Invasion:
        return fmt::format("a {} host", wordFor(entryFor(rules.raiders.invasions, face)));
    case RollKind::NomadMove:
        return ways.at(static_cast<int>(entryFor(rules.raiders.nomadMoves, face)));
    case RollKind::BorderRaiders: return unitsText(entryFor(rules.raiders.borderRaiders, face));
    case RollKind::StartingPlace:
    case RollKind::Victim: return fmt::format("the {} of them", ordinalText(face));
    default: return std::nullopt;
    }
}

std::string_view relationText(int score) {
    constexpr std::array words{"strong allies", "good allies", "fair allies", "neutral",
                               "neutral",       "unfriendly",  "provocative", "at war"};
    return words.at(std::clamp(score, 0, Relation::war));
}

} // namespace periplus
