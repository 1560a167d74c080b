#include "core/campaign/court/allies.h"

#include "core/base/algorithm.h"
#include "core/campaign/court/blight.h"
#include "core/campaign/forces.h"
#include "core/campaign/musters.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"
#include "core/campaign/roster.h"

namespace periplus {
namespace {

/// One for each card of the second hand whose value is in the first.
int drawUnits(const DiplomacyRules& rules, int score, Deck& deck) {
    std::vector<int> hand(rules.helpCards[std::min(score, countOf(rules.helpCards) - 1)]);
    for (int& rank : hand) rank = deck.draw(RollKind::HelpUnits).rank();
    int matches = 0;
    for (int card = 0; card < rules.moreCards; ++card)
        matches += int{contains(hand, deck.draw(RollKind::HelpUnits).rank())};
    return matches;
}

void callOn(const Turn& turn, KingdomId kingdom, KingdomId ally) {
    Campaign& state = turn.state;
    const int score = scoreOf(state, kingdom, ally);
    Event event{
        .kind = CourtEvent::HelpRefused, .kingdom = ally, .rival = kingdom, .cause = Cause::Lent};
    if (score == 0 || answersTheCall(score, Deck(turn.dice).draw(RollKind::Help, score).suit())) {
        Deck deck(turn.dice);
        event.units = takeUnits(state, ally,
                                std::min(drawUnits(turn.rules().diplomacy, score, deck),
                                         strengthOf(state, ally).units - unitsLentTo(state, ally)),
                                Cause::Lent);
    }
    if (event.units > 0) {
        const ArmyId largest = largestArmyOf(state, kingdom);
        if (largest)
            changeUnits(state, largest, event.units, Cause::Lent);
        else
            musterUnits(turn, kingdom, event.units, Cause::Lent);
        state.loans.add({{}, kingdom, ally, event.units});
        event.kind = CourtEvent::HelpSent;
    }
    turn.tell(event);
}

} // namespace

bool answersTheCall(int score, Suit suit) {
    return score == 0 || (suit != Suit::Spades && (score == 1 || suit != Suit::Clubs));
}

// An ally who is at war himself has no units to spare, and one who is the enemy's friend sends
// none.
void callOnAllies(const Turn& turn) {
    const Campaign& state = turn.state;
    const std::vector<KingdomId> states = settledKingdoms(state);
    for (const KingdomId kingdom : states) {
        for (const KingdomId ally : isAtWar(state, kingdom) ? states : std::vector<KingdomId>()) {
            if (ally == kingdom || !allied(state, kingdom, ally) || isAtWar(state, ally)) continue;
            if (std::ranges::any_of(state.kingdoms, [&](const Kingdom& foe) {
                    return atWar(state, kingdom, foe.id) && !allied(state, ally, foe.id);
                }))
                callOn(turn, kingdom, ally);
        }
    }
}

void returnLoans(const Turn& turn) {
    Campaign& state = turn.state;
    while (state.loans.size() > 0) {
        const Loan loan = *state.loans.begin();
        state.loans.retire(loan.id);
        const int units = takeUnits(state, loan.kingdom, loan.units, Cause::Lent);
        musterUnits(turn, loan.lender, units, Cause::Lent);
        turn.tell({.kind = CourtEvent::HelpReturned,
                   .kingdom = loan.lender,
                   .rival = loan.kingdom,
                   .units = units,
                   .cause = Cause::Lent});
    }
}

void payTribute(const Turn& turn) {
    Campaign& state = turn.state;
    for (Tribute& tribute : state.tributes) {
        const int cards =
            tribute.payer ? spendCards(state, tribute.payer, tribute.cards) : tribute.cards;
        if (tribute.payer && cards > 0)
            addBlight(state, state.kingdoms[tribute.payer].capital, turn.rules().blight.tribute);
        earnCards(turn, tribute.kingdom, cards);
        if (cards > 0)
            turn.tell(
                {.kind = CourtEvent::TributePaid, .kingdom = tribute.kingdom, .number = cards});
        --tribute.years;
    }
    state.tributes.retire(
        state.tributes.select([](const Tribute& tribute) { return tribute.years <= 0; }));
}

} // namespace periplus
