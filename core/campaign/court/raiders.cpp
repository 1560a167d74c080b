#include "core/campaign/court/raiders.h"

#include "core/base/algorithm.h"
#include "core/campaign/court/conquest.h"
#include "core/campaign/court/diplomacy.h"
#include "core/campaign/court/nomads.h"
#include "core/campaign/court/omens.h"
#include "core/campaign/court/states.h"
#include "core/campaign/forces.h"
#include "core/campaign/musters.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"
#include "core/world/nearness.h"

namespace periplus {
namespace {

bool isNumberCard(PlayingCard card) {
    return card.rank() > PlayingCard::ace && card.rank() < PlayingCard::ten;
}

void invade(const Turn& turn, TribanId land, KingdomId victim) {
    constexpr std::array sizes{RollKind::SmallInvasion, RollKind::MiddlingInvasion,
                               RollKind::LargeInvasion};
    const RollKind size = sizes.at(
        static_cast<int>(turn.dice.lookUp(RollKind::Invasion, turn.rules().raiders.invasions)));
    const int units = std::max(1, turn.dice.sum(size, *amountFor(turn.rules(), size)));
    const KingdomId invaders = foundState(turn, land, Origin::Invaders, victim);
    if (!invaders) return turn.tell({.kind = CourtEvent::BorderWatched, .place = land});
    turn.tell({.kind = ChanceEvent::Invasion,
               .kingdom = invaders,
               .rival = victim,
               .place = land,
               .units = units,
               .cause = Cause::Raised});
    Holding& home = survey(turn, land);
    home.kingdom = home.native = invaders;
    musterUnits(turn, invaders, units, Cause::Raised);
    beginWar(turn, invaders, victim);
}

/// Returns whether the war goes on.
bool fightYear(const Turn& turn, const Feud& feud) {
    Campaign& state = turn.state;
    Event event{.kind = ChanceEvent::BorderPeace, .kingdom = feud.kingdom, .place = feud.place};
    std::vector<TribanId> border = turn.map()[feud.place].shores;
    std::erase_if(border, [&](TribanId land) { return ownerOf(state, land) != feud.kingdom; });
    if (ownerOf(state, feud.place) || border.empty()) return false;
    Deck deck(turn.dice);
    if (feud.years > 0 && deck.draw(RollKind::BorderPeace, feud.years).rank() < feud.years) {
        turn.tell(event);
        return false;
    }
    PlayingCard committed = deck.draw(RollKind::BorderDefenders);
    while (!isNumberCard(committed)) committed = deck.draw(RollKind::BorderDefenders);
    const int defenders = std::min(committed.rank(), strengthOf(state, feud.kingdom).units);
    const int lead =
        defenders - turn.dice.lookUp(RollKind::BorderRaiders, turn.rules().raiders.borderRaiders);
    const PlayingCard card = deck.draw(RollKind::BorderOutcome);
    const BorderOutcome outcome = borderOutcomeOf(card);

    event.kind = ChanceEvent::BorderSkirmish;
    if (outcome == BorderOutcome::DefenderBleeds) {
        event.cause = Cause::Raid;
        event.units = takeUnits(state, feud.kingdom, card.rank(), Cause::Raid);
        if (event.units > 0) event.kind = ChanceEvent::BorderLosses;
    } else if (outcome == BorderOutcome::Tribute && lead > 0) {
        event.kind = ChanceEvent::BorderTribute;
        event.number = turn.dice.sum(RollKind::Tribute, turn.rules().diplomacy.tribute);
        state.tributes.add(
            {{}, feud.kingdom, {}, event.number, turn.rules().diplomacy.tributeYears});
    } else if (outcome == BorderOutcome::Conquest && lead > 0) {
        event.kind = ChanceEvent::BorderConquered;
    } else if (outcome == BorderOutcome::RaidersGain && lead < 0) {
        event.kind = ChanceEvent::BorderLost;
        event.place = std::ranges::min(border, {}, awayFrom(turn.map(), feud.place));
    }
    turn.tell(event);
    if (event.kind == EventKind(ChanceEvent::BorderConquered))
        conquer(turn, feud.kingdom, feud.place);
    if (event.kind == EventKind(ChanceEvent::BorderLost)) conquer(turn, {}, event.place);
    return true;
}

} // namespace

void attackFrom(const Turn& turn, TribanId land, Suit suit) {
    Campaign& state = turn.state;
    const std::vector<KingdomId> neighbours = statesBeside(turn.map(), state, land);
    if (ownerOf(state, land) || neighbours.empty()) return;
    const KingdomId victim = neighbours.size() == 1
                                 ? neighbours.front()
                                 : turn.dice.lookUp(RollKind::Victim, neighbours);
    if (suit == Suit::Spades) return invade(turn, land, victim);
    if (suit == Suit::Hearts) return nomadsArrive(turn, land, victim);
    if (suit == Suit::Clubs) {
        state.feuds.add({{}, victim, land});
        return turn.tell({.kind = ChanceEvent::BorderWar, .kingdom = victim, .place = land});
    }
    const int units = takeUnits(
        state, victim, turn.dice.sum(RollKind::Raid, turn.rules().raiders.raid), Cause::Raid);
    turn.tell({.kind = ChanceEvent::Raid,
               .kingdom = victim,
               .place = land,
               .units = units,
               .cause = Cause::Raid});
}

BorderOutcome borderOutcomeOf(PlayingCard card) {
    if (card.rank() == PlayingCard::ace) return BorderOutcome::RaidersGain;
    if (isNumberCard(card)) return BorderOutcome::DefenderBleeds;
    return card.rank() == PlayingCard::king ? BorderOutcome::Conquest : BorderOutcome::Tribute;
}

void fightBorderWars(const Turn& turn) {
    Table<Feud>& feuds = turn.state.feuds;
    for (const Id<Feud> id : feuds.select([](const Feud&) { return true; })) {
        const bool goesOn = feuds.find(id) && fightYear(turn, Feud(feuds[id]));
        if (!feuds.find(id)) continue;
        ++feuds[id].years;
        if (!goesOn) feuds.retire(id);
    }
}

} // namespace periplus
