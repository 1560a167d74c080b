#include "core/campaign/forces.h"

#include "core/campaign/politics.h"
#include "core/campaign/realm.h"

namespace periplus {

Rank rankOf(const LeaderRules& rules, int score) {
    if (score >= rules.score.legendary) return Rank::Legendary;
    return score >= rules.score.famous ? Rank::Famous : Rank::None;
}

Rank rankOf(const Rules& rules, const Campaign& state, LeaderId leader) {
    return leader ? rankOf(rules.leaders, state.leaders[leader].score) : Rank::None;
}

int navyValue(const SeaBattleRules& rules, int ships, Rank leader) {
    return ships == 0 ? 0 : ships * rules.shipValue + rules.leaderValue[leader];
}

int navyValue(const Rules& rules, const Campaign& state, const Fleet& fleet) {
    return navyValue(rules.seaBattle, fleet.size(), rankOf(rules, state, fleet.leader));
}

int unitsAboard(const Campaign& state, const Fleet& fleet) {
    return fleet.army ? state.armies[fleet.army].units : 0;
}

FleetId carrierOf(const Campaign& state, ArmyId army) {
    const auto carrier = std::ranges::find(state.fleets, army, &Fleet::army);
    return carrier == state.fleets.end() ? FleetId{} : carrier->id;
}

int unitsAt(const Campaign& state, KingdomId kingdom, TribanId land) {
    int units = 0;
    for (const Army& army : state.armies)
        if (army.place == land && army.kingdom == kingdom) units += army.units;
    return units;
}

bool hasEnemyArmyAt(const Campaign& state, KingdomId kingdom, TribanId land) {
    return std::ranges::any_of(state.armies, [&](const Army& army) {
        return army.place == land && atWar(state, kingdom, army.kingdom);
    });
}

Draught draughtOf(ShipClass shipClass) {
    const bool riverCraft = shipClass == ShipClass::RiverCraft;
    return {.openSea = !riverCraft, .rivers = riverCraft};
}

Draught draughtOf(const Campaign& state, const Fleet& fleet) {
    Draught all{.openSea = true, .rivers = !fleet.army};
    for (const ShipId ship : fleet.ships) {
        const Draught one = draughtOf(state.ships[ship].class_);
        all = {all.openSea && one.openSea, all.rivers && one.rivers};
    }
    return all;
}

std::vector<FleetId> fleetsOf(const Campaign& state, KingdomId kingdom) {
    return state.fleets.select([&](const Fleet& fleet) { return fleet.kingdom == kingdom; });
}

int unitsLentTo(const Campaign& state, KingdomId kingdom) {
    int units = 0;
    for (const Loan& loan : state.loans) units += loan.kingdom == kingdom ? loan.units : 0;
    return units;
}

Strength strengthOf(const Campaign& state, KingdomId kingdom) {
    Strength strength{.season = state.now().id, .kingdom = kingdom};
    for (const Fleet& fleet : state.fleets)
        if (fleet.kingdom == kingdom) strength.ships += fleet.size();
    for (const Army& army : state.armies)
        if (army.kingdom == kingdom) strength.units += army.units;
    return strength;
}

Strength establishmentOf(const Rules& rules, const Campaign& state, KingdomId kingdom) {
    Strength full{.season = state.now().id, .kingdom = kingdom};
    for (const Holding& holding : state.holdings) {
        if (holding.kingdom != kingdom) continue;
        const Strength yield = yieldOf(rules, holding);
        full.ships += yield.ships;
        full.units += yield.units;
    }
    for (const Leader& leader : state.leaders)
        if (leader.kingdom == kingdom) full.ships += leader.shipsBrought;
    return full;
}

void indexShips(Campaign& state) {
    for (Fleet& fleet : state.fleets) fleet.ships.clear();
    for (const Ship& ship : state.ships) state.fleets[ship.fleet].ships.push_back(ship.id);
}

} // namespace periplus
