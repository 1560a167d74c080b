#include "core/campaign/court/nomads.h"

#include "core/base/algorithm.h"
#include "core/campaign/court/blight.h"
#include "core/campaign/court/diplomacy.h"
#include "core/campaign/court/states.h"
#include "core/campaign/land/marching.h"
#include "core/campaign/naming.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"
#include "core/campaign/roster.h"

#include <cmath>

namespace periplus {
namespace {

constexpr int turnDegrees = 60;

double offCourse(const Map& map, TribanId from, TribanId to, int heading) {
    return std::abs(std::remainder(bearing(map[from].centre, map[to].centre) - heading, 360));
}

/// None, where the sea or the map's edge is in the way.
TribanId landAhead(const Map& map, TribanId from, int heading) {
    const std::vector<TribanId>& ways = map[from].shores;
    const auto best = std::ranges::min_element(
        ways, {}, [&](TribanId to) { return offCourse(map, from, to, heading); });
    return best != ways.end() && offCourse(map, from, *best, heading) <= turnDegrees ? *best
                                                                                     : TribanId{};
}

/// They are at war with those, and only those, whose land they stand on.
void makeEnemies(const Turn& turn, KingdomId nomads) {
    Campaign& state = turn.state;
    for (const KingdomId other : livingKingdoms(state)) {
        const bool trespasses = std::ranges::any_of(state.armies, [&](const Army& army) {
            return army.kingdom == nomads && ownerOf(state, army.place) == other;
        });
        if (other == nomads || trespasses == atWar(state, nomads, other)) continue;
        setStance(state, nomads, other, trespasses ? Stance::War : Stance::Neutral);
        relate(state, nomads, other).held = trespasses;
    }
}

/// The first band goes ahead, and each of the rest takes the place of the one before it.
void advance(const Turn& turn, KingdomId nomads) {
    Campaign& state = turn.state;
    const std::vector<ArmyId> bands =
        state.armies.select([&](const Army& army) { return army.kingdom == nomads; });
    TribanId next =
        landAhead(turn.map(), state.armies[bands.front()].place, state.kingdoms[nomads].heading);
    for (const ArmyId band : next ? bands : std::vector<ArmyId>()) {
        const TribanId left = state.armies[band].place;
        moveArmy(state.armies[band], std::exchange(next, left));
    }
    turn.tell(about(state.armies[bands.front()],
                    next ? ChanceEvent::NomadsMoved : ChanceEvent::NomadsStayed));
    makeEnemies(turn, nomads);
}

} // namespace

void nomadsArrive(const Turn& turn, TribanId from, KingdomId victim) {
    Campaign& state = turn.state;
    const RaiderRules& rules = turn.rules().raiders;
    const int price = std::max(0, turn.dice.sum(RollKind::NomadPrice, rules.nomadPrice));
    if (state.kingdoms[victim].paysNomads && state.kingdoms[victim].bank >= price)
        return turn.tell({.kind = ChanceEvent::NomadsPaid,
                          .kingdom = victim,
                          .place = from,
                          .number = spendCards(state, victim, price)});
    const int bands = turn.dice.sum(RollKind::NomadBands, rules.nomadBands);
    const int units =
        std::max(1, bands * turn.dice.sum(RollKind::NomadBand, rules.nomadBand) + rules.nomadsMore);
    const KingdomId nomads = foundState(turn, from, Origin::Nomads, victim);
    if (!nomads) return turn.tell({.kind = CourtEvent::BorderWatched, .place = from});
    state.kingdoms[nomads].heading = static_cast<int>(std::lround(
        bearing(turn.map()[from].centre, turn.map()[state.kingdoms[victim].capital].centre)));
    turn.tell({.kind = ChanceEvent::Nomads,
               .kingdom = nomads,
               .rival = victim,
               .place = from,
               .units = units,
               .cause = Cause::Raised});
    for (int left = units; left > 0; left -= rules.nomadsPerTriban) {
        const ArmyId band = state.armies
                                .add({.name = newArmyName(turn.world, state, nomads, from),
                                      .kingdom = nomads,
                                      .place = from})
                                .id;
        changeUnits(state, band, std::min<int>(left, rules.nomadsPerTriban), Cause::Raised);
    }
    advance(turn, nomads);
}

void moveNomads(const Turn& turn) {
    Campaign& state = turn.state;
    disbandHordes(turn);
    for (const KingdomId nomads : livingKingdoms(state)) {
        if (state.kingdoms[nomads].origin != Origin::Nomads) continue;
        const Wandering way =
            turn.dice.lookUp(RollKind::NomadMove, turn.rules().raiders.nomadMoves);
        int& heading = state.kingdoms[nomads].heading;
        heading =
            (heading + turnDegrees * (int{way == Wandering::Right} - int{way == Wandering::Left})) %
            360;
        if (way == Wandering::Home)
            endState(turn, nomads);
        else if (way == Wandering::Stay)
            turn.tell(about(*std::ranges::find(state.armies, nomads, &Army::kingdom),
                            ChanceEvent::NomadsStayed));
        else
            advance(turn, nomads);
    }
}

} // namespace periplus
