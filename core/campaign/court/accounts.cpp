#include "core/campaign/court/accounts.h"

#include "core/base/limits.h"
#include "core/campaign/court/allies.h"
#include "core/campaign/court/blight.h"
#include "core/campaign/court/succession.h"
#include "core/campaign/court/trade.h"
#include "core/campaign/forces.h"
#include "core/campaign/musters.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"

namespace periplus {
namespace {

/// Only those above the state's value are mercenaries.
void discharge(const Turn& turn, KingdomId id) {
    Campaign& state = turn.state;
    const Strength now = strengthOf(state, id);
    const Strength full = establishmentOf(turn.rules(), state, id);
    const int units =
        std::min(std::exchange(state.kingdoms[id].hiredUnits, 0), now.units - full.units);
    const int ships =
        std::min(std::exchange(state.kingdoms[id].hiredShips, 0), now.ships - full.ships);
    if (units <= 0 && ships <= 0) return;
    Event event{.kind = CourtEvent::Discharged, .kingdom = id, .cause = Cause::Hired};
    event.units = takeUnits(state, id, units, Cause::Hired);
    event.lost = takeShips(turn, fleetsOf(state, id), ships, Cause::Hired);
    event.ships = static_cast<int>(event.lost.size());
    turn.tell(event);
}

void rewardPeace(const Turn& turn, KingdomId kingdom) {
    const CourtRules& rules = turn.rules().court;
    for (const Office office : {Office::Administrator, Office::Politician}) {
        const Leader* officer = officerOf(turn.state, kingdom, office);
        if (!officer) continue;
        const bool trades = office == Office::Administrator && officer->score >= rules.exceptional;
        const int points =
            trades ? tradePoints(turn.rules(), turn.state, kingdom) : rules.peacePoints.value;
        turn.state.leaders[officer->id].score =
            std::min(officer->score + points, limits::leaderScore);
    }
}

void rewardAlliances(const Turn& turn, KingdomId kingdom) {
    const Campaign& state = turn.state;
    int cards = 0;
    for (const Relation& relation : state.relations)
        if (relation.score == 0 && (relation.kingdom == kingdom || relation.other == kingdom))
            cards += turn.rules().diplomacy.alliesEarn;
    if (cards == 0) return;
    earnCards(turn, kingdom, cards);
    turn.tell({.kind = CourtEvent::Traded, .kingdom = kingdom, .number = cards});
}

} // namespace

void closeTheYear(const Turn& turn) {
    returnLoans(turn);
    std::vector<KingdomId> atPeace = settledKingdoms(turn.state);
    for (const KingdomId kingdom : atPeace) discharge(turn, kingdom);
    std::erase_if(atPeace, [&](KingdomId kingdom) { return isAtWar(turn.state, kingdom); });
    for (const KingdomId kingdom : atPeace) rewardPeace(turn, kingdom);
    shedBlight(turn);
    for (const KingdomId kingdom : atPeace) rewardAlliances(turn, kingdom);
}

void makeFiveYearChecks(const Turn& turn) {
    const CourtRules& rules = turn.rules().court;
    turn.rollFor({});
    for (const KingdomId kingdom : settledKingdoms(turn.state)) {
        const Leader* administrator = officerOf(turn.state, kingdom, Office::Administrator);
        if (administrator && administrator->score >= rules.exceptional) administer(turn, kingdom);
        if (!administrator || administrator->score >= rules.poor) continue;
        const TribanId capital = turn.state.kingdoms[kingdom].capital;
        addBlight(turn.state, capital, turn.rules().blight.poorRule);
        turn.tell({.kind = CourtEvent::Misruled,
                   .kingdom = kingdom,
                   .leader = administrator->id,
                   .place = capital});
    }
    rollForDeaths(turn);
}

} // namespace periplus
