#include "core/dice/cards.h"

#include "core/base/algorithm.h"

namespace periplus {
namespace {

constexpr std::array<std::string_view, PlayingCard::ranks> rankNames{
    "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"};
constexpr std::array<std::string_view, 4> suitSigns{"♠", "♥", "♦", "♣"};
constexpr std::string_view suitLetters = "SHDC";

} // namespace

std::string PlayingCard::text() const {
    if (suit() == Suit::Joker) return "Joker";
    return fmt::format("{}{}", rankNames.at(rank() - 1), suitSigns.at(static_cast<int>(suit())));
}

std::optional<PlayingCard> PlayingCard::parse(std::string_view text) {
    for (PlayingCard card; card.face <= deck; ++card.face) {
        const std::string lettered = fmt::format("{}{}", rankNames.at(card.rank() - 1),
                                                 suitLetters.at(static_cast<int>(card.suit())));
        if (sameWords(text, card.text()) || sameWords(text, lettered)) return card;
    }
    if (sameWords(text, "joker")) return PlayingCard{deck + 1};
    return sameWords(text, "joker2") ? std::optional(PlayingCard{deckWithJokers}) : std::nullopt;
}

std::string faceText(int sides, int face) {
    return isDeck(sides) && face >= 1 && face <= sides ? PlayingCard{face}.text()
                                                       : std::to_string(face);
}

PlayingCard Deck::draw(RollKind kind, int column) {
    if (countOf(out_) == cards_) out_.clear();
    int face = dice_.face({kind, cards_, column});
    while (contains(out_, face)) face = dice_.face({kind, cards_, column});
    out_.push_back(face);
    return {face};
}

} // namespace periplus
