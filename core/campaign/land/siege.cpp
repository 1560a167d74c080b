#include "core/campaign/land/siege.h"

#include "core/base/algorithm.h"
#include "core/campaign/court/blight.h"
#include "core/campaign/court/conquest.h"
#include "core/campaign/factors.h"
#include "core/campaign/forces.h"
#include "core/campaign/land/marching.h"
#include "core/campaign/land/supply.h"
#include "core/campaign/leaders.h"
#include "core/campaign/politics.h"
#include "core/campaign/questions.h"
#include "core/campaign/realm.h"

namespace periplus {
namespace {

bool isBlockaded(const Map& map, const Campaign& state, KingdomId besieger, TribanId port) {
    return std::ranges::any_of(state.fleets, [&](const Fleet& fleet) {
        return fleet.size() > 0 && !fleet.inPort() && map.adjoin(fleet.water, port) &&
               allied(state, fleet.kingdom, besieger);
    });
}

int blightFrom(const Turn& turn, const Army& army, int usual) {
    const Relation* war = relationOf(turn.state, army.kingdom, ownerOf(turn.state, army.place));
    return war && war->civil ? usual * turn.rules().blight.civilWarTimes : usual;
}

void besiege(const Turn& turn, ArmyId id) {
    Campaign& state = turn.state;
    const Army army = state.armies[id];
    if (army.siege == 0)
        addBlight(state, army.place, blightFrom(turn, army, turn.rules().blight.siege));
    Event event = about(army, army.siege == 0 ? LandEvent::SiegeLaid : LandEvent::SiegeHeld);
    event.rival = ownerOf(state, army.place);
    event.factors = siegeFactors(turn.world, state, army, army.place);
    turn.rollFor({});
    const std::optional<bool> falls = askSiege(turn, army.place);
    const Assault assault = falls ? Assault{*falls, false}
                                  : rollSiege(turn.rules().siege, sumOf(event.factors), turn.dice);
    for (Army& each : state.armies)
        if (each.place == army.place) each.siege = assault.falls ? 0 : army.siege + 1;
    if (assault.falls) event.kind = event.rival ? LandEvent::Taken : LandEvent::Subdued;
    turn.tell(event);
    if (assault.losesUnit)
        loseUnits(turn,
                  {.kind = LandEvent::SiegeLoss,
                   .kingdom = army.kingdom,
                   .army = id,
                   .place = army.place,
                   .units = 1},
                  Cause::Siege);
    if (!assault.falls) return;
    if (army.leader) awardPoints(turn, army.leader, turn.rules().siege.points, &Leader::landScore);
    conquer(turn, army.kingdom, army.place);
}

} // namespace

std::vector<Factor> siegeFactors(const World& world, const Campaign& state, const Army& army,
                                 TribanId land) {
    const SiegeRules& rules = world.rules.siege;
    const Kingdom* owner = state.kingdoms.find(ownerOf(state, land));
    const bool renowned = army.leader && rankOf(world.rules.leaders,
                                                state.leaders[army.leader].landScore) != Rank::None;
    const bool open = world.map[land].port && !isBlockaded(world.map, state, army.kingdom, land);
    return {{FactorKind::SeasonsOfSiege, land == army.place ? army.siege * rules.perSeason : 0},
            {FactorKind::Leader, renowned ? rules.warrior.value : 0},
            {FactorKind::Capital, owner && owner->capital == land ? rules.capital.value : 0},
            {FactorKind::OpenPort, open ? rules.openPort.value : 0}};
}

Assault assaultOn(const SiegeRules& rules, int face, int modifier) {
    return {face + modifier >= rules.fallsOn, face <= rules.losesUnitOn};
}

Assault rollSiege(const SiegeRules& rules, int modifier, Dice& dice) {
    return dice.read({RollKind::Siege, rules.die, 0, modifier},
                     [&](int face) { return assaultOn(rules, face, modifier); });
}

// The army that has been there the longest leads a siege.
void pressSieges(const Turn& turn) {
    Campaign& state = turn.state;
    std::vector<ArmyId> armies = armiesAshore(state);
    std::ranges::stable_sort(armies, std::greater(), [&](ArmyId id) {
        return std::pair(state.armies[id].siege, state.armies[id].units);
    });
    std::vector<TribanId> done;
    for (const ArmyId id : armies) {
        if (!state.armies.find(id) || contains(done, state.armies[id].place)) continue;
        Army& army = state.armies[id];
        const bool occupies = army.place && isHostile(state, army.kingdom, army.place);
        if (occupies) {
            done.push_back(army.place);
            addBlight(state, army.place, blightFrom(turn, army, turn.rules().blight.occupation));
        }
        // One that is only passing through lays no siege.
        const bool settles = state.kingdoms[army.kingdom].origin != Origin::Nomads && !army.goal;
        if (occupies && settles && isBesieged(state, army.place) &&
            !hasEnemyArmyAt(state, army.kingdom, army.place))
            besiege(turn, id);
        else
            army.siege = 0;
    }
}

} // namespace periplus
