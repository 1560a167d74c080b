#include "core/campaign/court/omens.h"

#include "core/base/algorithm.h"
#include "core/campaign/court/happenings.h"
#include "core/campaign/court/nomads.h"
#include "core/campaign/court/raiders.h"
#include "core/campaign/politics.h"
#include "core/campaign/questions.h"
#include "core/campaign/realm.h"

namespace periplus {
namespace {

int diceYear(const Turn& turn) {
    const ChanceRules& rules = turn.rules().chance;
    const int years = turn.state.status().years;
    return divideRoundingUp(years, rules.decade) * rules.decade +
           std::max(1, turn.dice.sum(RollKind::EventYear, rules.year));
}

void drawFor(const Turn& turn, KingdomId kingdom) {
    const auto& cards = turn.rules().chance.cards;
    Deck deck(turn.dice, PlayingCard::deckWithJokers);
    int events = 0;
    for (int left = cards[std::min(static_cast<int>(turn.state.kingdoms[kingdom].realm),
                                   countOf(cards) - 1)];
         left > 0; --left)
        events += int{isOmen(deck.draw(RollKind::Omen))};
    for (int event = 0; event < events; ++event)
        turn.state.omens.add({.target = kingdom, .year = diceYear(turn)});
    turn.tell({.kind = CourtEvent::OmensRead, .kingdom = kingdom, .number = events});
}

void drawFor(const Turn& turn, TribanId land) {
    const PlayingCard card = Deck(turn.dice).draw(RollKind::Attack);
    const bool attacks = card.rank() <= turn.rules().raiders.attacksUpTo;
    if (attacks) turn.state.omens.add({.place = land, .year = diceYear(turn), .suit = card.suit()});
    turn.tell({.kind = CourtEvent::BorderWatched, .place = land, .number = int{attacks}});
}

} // namespace

std::vector<KingdomId> statesBeside(const Map& map, const Campaign& state, TribanId land) {
    std::vector<KingdomId> states = settledKingdoms(state);
    std::erase_if(states, [&](KingdomId kingdom) {
        return std::ranges::none_of(map[land].shores,
                                    [&](TribanId next) { return ownerOf(state, next) == kingdom; });
    });
    return states;
}

void readOmens(const Turn& turn) {
    Campaign& state = turn.state;
    const ChanceRules& rules = turn.rules().chance;
    turn.rollFor({});
    if (state.status().years % rules.decade == rules.drawYear % rules.decade) {
        for (const KingdomId kingdom : settledKingdoms(state)) drawFor(turn, kingdom);
        for (const Triban& land : turn.map())
            if (land.isLand() && !ownerOf(state, land.id) &&
                !statesBeside(turn.map(), state, land.id).empty())
                drawFor(turn, land.id);
    }
    for (Omen& omen : state.omens) {
        if (!omen.target || omen.happening || omen.year > state.status().years + 1) continue;
        omen.happening = turn.dice.lookUp(RollKind::ChanceEvent, rules.events);
        turn.tell({.kind = CourtEvent::Portent, .kingdom = omen.target});
    }
}

void fulfilOmens(const Turn& turn) {
    Campaign& state = turn.state;
    turn.rollFor({});
    moveNomads(turn);
    for (const Id<Omen> id : state.omens.select([&](const Omen& omen) {
             return omen.year <= state.status().years && (omen.happening || omen.suit);
         })) {
        if (!state.omens.find(id)) continue;
        const Omen omen = state.omens[id];
        state.omens.retire(id);
        if (omen.happening && omen.target)
            if (const auto happening = askEvent(turn, omen.target, *omen.happening))
                befall(turn, omen.target, *happening);
        if (omen.suit && omen.place) attackFrom(turn, omen.place, *omen.suit);
    }
    fightBorderWars(turn);
}

} // namespace periplus
