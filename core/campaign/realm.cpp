#include "core/campaign/realm.h"

#include "core/base/algorithm.h"
#include "core/campaign/politics.h"

namespace periplus {

std::vector<TribanId> landsOf(const Campaign& state, KingdomId kingdom) {
    std::vector<TribanId> lands;
    for (const Holding& holding : state.holdings)
        if (holding.kingdom == kingdom) lands.push_back(holding.triban());
    std::ranges::stable_partition(
        lands, [&](TribanId land) { return land == state.kingdoms[kingdom].capital; });
    return lands;
}

std::vector<KingdomId> livingKingdoms(const Campaign& state) {
    return state.kingdoms.select([](const Kingdom& kingdom) { return !kingdom.ended; });
}

std::vector<KingdomId> settledKingdoms(const Campaign& state) {
    return state.kingdoms.select(
        [](const Kingdom& kingdom) { return !kingdom.ended && kingdom.origin == Origin::Settled; });
}

Strength yieldOf(const Rules& rules, const Holding& holding) {
    const int oneIn =
        holding.kingdom == holding.native ? 1 : rules.states.conqueredYieldsOneIn.value;
    return {.ships = divideRoundingUp(holding.shipValue, oneIn),
            .units = divideRoundingUp(holding.armyValue, oneIn)};
}

bool isTrader(const Campaign& state, KingdomId kingdom) {
    const Holding* capital = state.holdings.find({state.kingdoms[kingdom].capital.value});
    return capital && (capital->centre || capital->onRoute);
}

bool isHostile(const Campaign& state, KingdomId kingdom, TribanId land) {
    const KingdomId owner = ownerOf(state, land);
    return !owner || atWar(state, kingdom, owner);
}

bool isBesieged(const Campaign& state, TribanId land) {
    bool besieged = false;
    for (const Army& army : state.armies) {
        if (army.place != land) continue;
        if (allied(state, army.kingdom, ownerOf(state, land))) return false;
        besieged = besieged || (isHostile(state, army.kingdom, land) &&
                                state.kingdoms[army.kingdom].origin != Origin::Nomads);
    }
    return besieged;
}

const Leader* officerOf(const Campaign& state, KingdomId kingdom, Office office) {
    const Leader* best = nullptr;
    for (const Leader& leader : state.leaders)
        if (leader.kingdom == kingdom && leader.office == office && !leader.conquered &&
            !leader.captor && (!best || leader.best() > best->best()))
            best = &leader;
    return best;
}

int ageOf(const Campaign& state, const Leader& leader) {
    return state.status().years - leader.born;
}

ArmyId armyOf(const Campaign& state, LeaderId leader) {
    const auto army = std::ranges::find(state.armies, leader, &Army::leader);
    return leader && army != state.armies.end() ? army->id : ArmyId{};
}

bool isYearOfChecks(const Rules& rules, const Campaign& state) {
    return state.status().years % rules.court.checkYears == 0;
}

} // namespace periplus
