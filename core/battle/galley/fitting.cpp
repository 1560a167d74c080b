#include "core/battle/galley/fitting.h"

#include "core/base/algorithm.h"
#include "core/battle/setting.h"

namespace periplus::battle::galley {
namespace {

constexpr int towers = 2;
constexpr int officers = 2; ///< of the sailors: the captain and the navigator
constexpr int broadsides = Port | Starboard;

/// Of an engine on the open deck. They go in pairs: fore, aft, and then amidships.
int bearingsAt(int place, int ofPlaces, const ShipType& type) {
    if (type.onagers + type.ballistae <= 2) return (place == 0 ? Fore : Aft) | broadsides;
    const int end = std::array<int, 3>{Fore, Aft, 0}[std::min(place / 2, 2)];
    if (place % 2 == 1) return end | Starboard;
    return end | (place + 1 == ofPlaces ? broadsides : Port);
}

std::vector<Mount> mountsOf(const ShipType& type, int onagers, int ballistae) {
    std::vector<Mount> mounts;
    const int raised = type.towers ? std::min(towers, ballistae) : 0;
    for (int tower = 0; tower < raised; ++tower)
        mounts.push_back({Engine::Ballista, (tower == 0 ? Fore : Aft) | broadsides, true});
    const int onDeck = onagers + ballistae - raised;
    for (int place = 0; place < onDeck; ++place)
        mounts.push_back(
            {place < onagers ? Engine::Onager : Engine::Ballista, bearingsAt(place, onDeck, type)});
    return mounts;
}

} // namespace

const ShipType& typeOf(const Rules& rules, ShipClass shipClass) {
    if (shipClass <= ShipClass::Bireme) return rules.ships[Rate::Bireme];
    if (shipClass <= ShipClass::Corvus) return rules.ships[Rate::Trireme];
    return rules.ships[lookUp<Rate>("The class", nameOf(shipClass))];
}

Fit fitOut(const Rules& rules, const Encounter::Unit& ship, Rank leader) {
    const auto shipClass = lookUp<ShipClass>("The class", ship.class_);
    const Extra& extra = ship.extra;
    Fit fit{typeOf(rules, shipClass),
            rules.hulls[shipClass == ShipClass::RiverCraft ? Hull::Light : ship.hull]};
    const auto count = [&](std::optional<int> given, int usual, int least, int most,
                           std::string_view what) {
        const int number = given.value_or(usual);
        if (number > most)
            refuse("{} has {} {}, but its deck holds {}.", titleOf(ship), number, what, most);
        if (number < least)
            refuse("{} has {} {}, but needs at least {}.", titleOf(ship), number, what, least);
        return number;
    };

    const ShipType& type = fit.type;
    const bool isCorvus = shipClass == ShipClass::Corvus;
    const int onagers =
        count(extra.onagers, isCorvus ? 0 : type.onagers.value, 0, type.onagers, "onagers");
    const int ballistae =
        count(extra.ballistae, isCorvus ? 0 : type.ballistae.value, 0, type.ballistae, "ballistae");
    fit.mounts = mountsOf(type, onagers, ballistae);

    const int berths = type.sailors + type.marines +
                       rules.menPerEngine * (type.onagers + type.ballistae - onagers - ballistae);
    fit.sailors = count(extra.sailors, type.sailors, officers, berths, "sailors");
    fit.marines = count(extra.marines, berths - fit.sailors, 0, berths - fit.sailors, "marines");
    if (extra.marineType)
        fit.marineClass = lookUp<Marines>("The marine_type of " + titleOf(ship), *extra.marineType);
    fit.marineType = rules.marines[fit.marineClass];
    if (extra.missile)
        fit.marineType.missile = lookUp<Missile>("The missile of " + titleOf(ship), *extra.missile);
    if (extra.veterans.value_or(false)) fit.skill = rules.veterans;

    const int charisma =
        extra.charisma.value_or(rules.rowing.charisma[ship.flagship ? leader : Rank::None]);
    if (charisma < leastCharisma || charisma > mostCharisma)
        refuse("{} needs a charisma from {} to {}.", titleOf(ship), leastCharisma, mostCharisma);
    fit.burstModifier = rules.rowing.charismaModifiers[charisma - leastCharisma] +
                        rules.rowing.morale[ship.crew] + fit.hull.burstMorale;
    return fit;
}

void Price::add(const Rules& rules, const Fit& fit, int ships) {
    const std::int64_t count = ships;
    hulls += count * fit.type.cost * fit.hull.costPercent / 100;
    for (const Mount& mount : fit.mounts) engines += count * rules.engines[mount.engine].cost;
    crew += count * (fit.type.rowers * rules.wages.rower +
                     (fit.sailors - officers) * rules.wages.sailor + rules.wages.officers);
    marines += count * fit.marines * fit.marineType.wage;
}

} // namespace periplus::battle::galley
