#pragma once

// A playing card is a die of 52 sides, or 54 with the jokers.

#include "core/base/reflect.h"
#include "core/dice/dice.h"

namespace periplus {

BOOST_DEFINE_ENUM_CLASS(Suit, Spades, Hearts, Diamonds, Clubs, Joker)

struct PlayingCard {
    static constexpr int ranks = 13;
    static constexpr int deck = 52;
    static constexpr int deckWithJokers = 54;
    static constexpr int ace = 1;
    static constexpr int ten = 10;
    static constexpr int king = 13;

    int face = 1;

    Suit suit() const { return static_cast<Suit>((face - 1) / ranks); }
    /// From 1 for an ace to 13 for a king. A joker has none.
    int rank() const { return face > deck ? 0 : (face - 1) % ranks + 1; }
    /// "Q♠".
    std::string text() const;
    /// From "QS", "10h", "A♦" or "joker".
    static std::optional<PlayingCard> parse(std::string_view text);
};

constexpr bool isDeck(int sides) {
    return sides == PlayingCard::deck || sides == PlayingCard::deckWithJokers;
}

/// A die's number or a card's name.
std::string faceText(int sides, int face);

/// A full deck, shuffled for one procedure. A card that is out already is drawn again.
class Deck {
public:
    explicit Deck(Dice& dice, int cards = PlayingCard::deck) : dice_(dice), cards_(cards) {}

    PlayingCard draw(RollKind kind, int column = 0);

private:
    Dice& dice_;
    int cards_;
    std::vector<int> out_;
};

} // namespace periplus
