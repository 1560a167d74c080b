#include "core/campaign/sea/quarters.h"

#include "core/base/algorithm.h"
#include "core/campaign/decision.h"
#include "core/campaign/factors.h"
#include "core/campaign/forces.h"
#include "core/campaign/politics.h"
#include "core/campaign/sea/beach.h"
#include "core/campaign/sea/homeward.h"

namespace periplus {
namespace {

int distanceTerm(const World& world, const Campaign& state, const Fleet& fleet) {
    const QuartersRules& rules = world.rules.quarters;
    const Distances home(world.map, havensOf(world.map, state, fleet.kingdom),
                         draughtOf(state, fleet));
    return std::min<int>(divideRoundingUp(home[fleet.water], rules.tribansPerPoint),
                         rules.mostForDistance);
}

int threatTerm(const World& world, const Campaign& state, const Fleet& fleet) {
    const QuartersRules& rules = world.rules.quarters;
    const Distances away(world.map, fleet.water, {.openSea = true, .rivers = true});
    int strongest = 0;
    for (const Fleet& other : state.fleets)
        if (away[other.water] <= rules.threatRange && atWar(state, fleet.kingdom, other.kingdom))
            strongest = std::max(strongest, navyValue(world.rules, state, other));
    if (strongest > navyValue(world.rules, state, fleet)) return rules.strongerEnemy;
    return strongest > 0 ? rules.anyEnemy.value : 0;
}

} // namespace

const Fleet* nextToQuarter(const Campaign& state) {
    const auto fleet = std::ranges::find_if(state.fleets, &Fleet::atSea);
    return fleet == state.fleets.end() ? nullptr : &*fleet;
}

std::vector<TribanId> beachesFor(const World& world, const Campaign& state, const Fleet& fleet) {
    std::vector<TribanId> beaches = world.map[fleet.water].shores;
    std::erase_if(beaches, [&](TribanId land) { return roomOnBeach(world, state, land) == 0; });
    std::ranges::stable_sort(beaches, std::greater(), [&](TribanId land) {
        return std::pair(hasArmyAt(state, fleet.kingdom, land), roomOnBeach(world, state, land));
    });
    return beaches;
}

std::vector<Allotment> allotBeaches(const World& world, const Campaign& state, const Fleet& fleet,
                                    TribanId chosen) {
    std::vector<TribanId> beaches = beachesFor(world, state, fleet);
    std::ranges::stable_partition(beaches, [&](TribanId beach) { return beach == chosen; });
    std::vector<Allotment> places;
    int left = fleet.size();
    for (const TribanId beach : beaches) {
        if (left == 0 && !places.empty()) break;
        places.push_back({beach, std::min(left, roomOnBeach(world, state, beach))});
        left -= places.back().ships;
    }
    return places;
}

bool hasChoiceOfQuarters(const World& world, const Campaign& state, const Fleet& fleet) {
    return !havenBeside(world.map, state, fleet) && !beachesFor(world, state, fleet).empty();
}

std::vector<Factor> quartersFactors(const World& world, const Campaign& state, const Fleet& fleet) {
    const QuartersRules& rules = world.rules.quarters;
    const bool armyAshore = std::ranges::any_of(world.map[fleet.water].shores, [&](TribanId land) {
        return hasArmyAt(state, fleet.kingdom, land);
    });
    return {{FactorKind::Distance, distanceTerm(world, state, fleet)},
            {FactorKind::Leader, rules.leader[rankOf(world.rules, state, fleet.leader)]},
            {FactorKind::Army, armyAshore ? rules.armyAshore.value : 0},
            {FactorKind::Threat, threatTerm(world, state, fleet)}};
}

bool rollToStay(const QuartersRules& rules, int modifier, Dice& dice) {
    return dice.read({.kind = RollKind::Quarters, .sides = rules.die, .modifier = modifier},
                     [&](int face) { return face + modifier >= rules.staysOn; });
}

MaybeObjection examine(const World& world, const Campaign& state, const action::Stay& stay) {
    const Decision decision = pendingDecision(world, state);
    if (decision.kind != DecisionKind::Quarters) return Objection::NoQuarters;
    if (stay.beach && !contains(beachesFor(world, state, state.fleets[decision.fleet]), stay.beach))
        return Objection::NoBeach;
    return {};
}

void perform(const Turn& turn, const action::Stay& stay) {
    const Fleet& fleet = *nextToQuarter(turn.state);
    beachFleet(turn, fleet.id,
               stay.beach ? stay.beach : beachesFor(turn.world, turn.state, fleet).front());
}

MaybeObjection examine(const World& world, const Campaign& state, const action::Run&) {
    return examine(world, state, action::Stay{});
}

void perform(const Turn& turn, const action::Run&) {
    runForHaven(turn, nextToQuarter(turn.state)->id);
}

MaybeObjection examine(const World& world, const Campaign& state, const action::LetDieChoose& let) {
    return examine(world, state, action::Stay{let.beach});
}

void perform(const Turn& turn, const action::LetDieChoose& let) {
    const Fleet& fleet = *nextToQuarter(turn.state);
    const std::vector<Factor> factors = quartersFactors(turn.world, turn.state, fleet);
    turn.rollFor(fleet.id);
    const bool stays = rollToStay(turn.rules().quarters, sumOf(factors), turn.dice);
    Event event = about(fleet, stays ? WinterEvent::DieSaysStay : WinterEvent::DieSaysLeave);
    event.factors = factors;
    turn.tell(event);
    if (stays)
        perform(turn, action::Stay{let.beach});
    else
        perform(turn, action::Run{});
}

} // namespace periplus
