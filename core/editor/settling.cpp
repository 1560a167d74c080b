#include "core/editor/settling.h"

#include "core/base/algorithm.h"
#include "core/dice/seeded_dice.h"
#include "core/world/builder/cutting.h"

namespace periplus {
namespace {

/// A pastel that suits a whole country is too pale for the figures on a counter.
std::string deepened(const std::string& colour) {
    constexpr double lightest = 125;
    const int rgb = std::stoi(colour.substr(1), nullptr, 16);
    const std::array parts{rgb >> 16, (rgb >> 8) % 256, rgb % 256};
    const double share =
        lightest / std::max(lightest, 0.3 * parts[0] + 0.59 * parts[1] + 0.11 * parts[2]);
    std::string deep = "#";
    for (const int part : parts) deep += fmt::format("{:02x}", static_cast<int>(part * share));
    return deep;
}

constexpr double ownedShare = 0.5; ///< of the land
constexpr int mostLands = 16;
constexpr int mostUnits = 14;

/// Each is drawn from the third of the ports that are farthest from the capitals so far.
std::vector<TribanId> capitalsOf(const Map& map, int kingdoms, Stream& lots) {
    std::vector<std::pair<double, TribanId>> ports;
    for (const Triban& triban : map)
        if (triban.port) ports.emplace_back(squaredDistance(triban.centre, {}), triban.id);
    if (countOf(ports) < kingdoms)
        refuse("The map has {}, which is too few for {} kingdoms.",
               counted(countOf(ports), "port", "ports"), kingdoms);
    // On a great map they keep to the middle, where they can reach each other.
    std::ranges::sort(ports);
    ports.resize(std::min(countOf(ports), kingdoms * mostLands));
    for (auto& port : ports) port.first = std::numeric_limits<double>::max();
    std::vector<TribanId> capitals;
    while (countOf(capitals) < kingdoms) {
        const auto chosen =
            ports.begin() +
            lots.below(capitals.empty() ? countOf(ports) : divideRoundingUp(countOf(ports), 3));
        capitals.push_back(chosen->second);
        ports.erase(chosen);
        for (auto& [away, port] : ports)
            away = std::min(away, squaredDistance(map[port].centre, map[capitals.back()].centre));
        std::ranges::sort(ports, std::greater());
    }
    return capitals;
}

/// The nearest free land that borders its own or, for an island, that its ships can see.
TribanId nextLandOf(const Map& map, const Claim& claim, const std::vector<bool>& taken) {
    std::pair<std::pair<bool, double>, TribanId> best{{true, std::numeric_limits<double>::max()},
                                                      {}};
    const auto consider = [&](TribanId land, bool overseas) {
        if (!taken[land.value])
            best = std::min(
                best,
                {{overseas, squaredDistance(map[land].centre, map[claim.lands[0]].centre)}, land});
    };
    for (const TribanId own : claim.lands) {
        for (const TribanId land : map[own].shores) consider(land, false);
        for (const Passage& water : map[own].passages)
            for (const TribanId land : map[water.to].shores) consider(land, true);
    }
    return best.second;
}

Scenario::Power powerOf(const World& world, const Claim& claim, int number, Namer& namer,
                        Dice& dice) {
    const Map& map = world.map;
    const std::string& capital = map[claim.lands[0]].name;
    const auto die = [&](int sides) { return dice.face({.sides = sides}); };
    const auto rolled = [&](const Amount& amount) {
        return std::clamp(dice.sum(RollKind::Free, amount), 0, Count::most);
    };
    Scenario::Power power{.name = claim.name,
                          .colour =
                              isColour(claim.colour) ? deepened(claim.colour) : colourFor(number),
                          .capital = capital};
    if (!world.names.lists.empty())
        power.people = world.names.lists[number % countOf(world.names.lists)].people;
    power.builds =
        std::array{ShipClass::Trireme, ShipClass::Quadrireme, ShipClass::Quinquereme}[die(3) - 1];
    power.crew = die(4) == 1 ? Crew::Expert : Crew::Ordinary;

    int ships = 0;
    int units = 0;
    for (const TribanId land : claim.lands) {
        const bool isCapital = land == claim.lands[0];
        Scenario::Land& held = power.holdings.emplace_back(
            Scenario::Land{.place = map[land].name, .centre = isCapital && map[land].port});
        held.ships.value = map[land].port ? die(3) + 1 + 6 * int{isCapital} : 0;
        held.army.value = die(2) + 3 * int{isCapital};
        ships += held.ships;
        units += held.army;
    }
    for (const Office office :
         {Office::Warrior, Office::Warrior, Office::Administrator, Office::Politician}) {
        Scenario::Warrior& leader =
            power.leaders.emplace_back(Scenario::Warrior{.name = namer.person(), .office = office});
        leader.score.value = rolled(world.rules.court.newScore);
        if (office == Office::Warrior) leader.land.value = rolled(world.rules.court.newScore);
        leader.age.value = std::clamp(rolled(world.rules.court.newAge), 10, 100);
        leader.temper = Temper(die(3) - 1);
        leader.bent = Bent(die(3) - 1);
    }
    const auto port =
        std::ranges::find_if(claim.lands, [&](TribanId land) { return map[land].port; });
    if (port != claim.lands.end())
        power.fleets.push_back({"Fleet of " + claim.name,
                                map[*port].name,
                                power.leaders[0].name,
                                {{{std::min(ships, 60)}}}});
    power.armies.push_back(
        {"Army of " + claim.name, capital, {std::min(units, mostUnits)}, power.leaders[1].name});
    return power;
}

} // namespace

std::string colourFor(int kingdom) {
    const double hue = std::fmod(0.2 + kingdom * 2.2918, 6); // by the golden angle
    const double value = kingdom % 3 == 2 ? 125 : 165;
    const auto channel = [&](double turn) {
        const double sector = std::fmod(turn + hue, 6);
        return static_cast<int>(value *
                                (1 - 0.72 * std::clamp(std::min(sector, 4 - sector), 0.0, 1.0)));
    };
    return fmt::format("#{:02x}{:02x}{:02x}", channel(5), channel(3), channel(1));
}

std::vector<Claim> claimLand(const Map& map, int kingdoms, Namer& namer, Stream& lots) {
    std::vector<Claim> claims;
    std::vector<bool> taken(map.size() + 1);
    for (const TribanId capital : capitalsOf(map, kingdoms, lots)) {
        claims.push_back({namer.realm(), "", {capital}});
        taken[capital.value] = true;
    }
    const auto lands = static_cast<double>(std::ranges::count_if(map, &Triban::isLand));
    const int each =
        std::min(mostLands, static_cast<int>(ownedShare * lands) / std::max(1, kingdoms));
    for (int round = 1; round < each; ++round) {
        for (Claim& claim : claims) {
            const TribanId land = lots.below(5) == 0 ? TribanId{} : nextLandOf(map, claim, taken);
            if (!land) continue;
            claim.lands.push_back(land);
            taken[land.value] = true;
        }
    }
    return claims;
}

Scenario settle(const World& world, const std::vector<Claim>& claims, Namer& namer, Stream& lots) {
    Scenario scenario{.title = claims.empty() ? "A new world" : "The wars of " + claims[0].name,
                      .year = {-300}};
    SeededDice dice(lots.below(std::numeric_limits<int>::max()));
    const auto capitalOf = [&](int kingdom) -> const Triban& {
        return world.map[claims[kingdom].lands[0]];
    };
    for (int kingdom = 0; kingdom < countOf(claims); ++kingdom) {
        scenario.kingdoms.push_back(powerOf(world, claims[kingdom], kingdom, namer, dice));
        if (kingdom == 0) continue;
        const int nearest = cheapest(kingdom, [&](int other) {
            return squaredDistance(capitalOf(kingdom).centre, capitalOf(other).centre);
        });
        scenario.routes.push_back({capitalOf(nearest).name, capitalOf(kingdom).name});
        if (kingdom == countOf(claims) - 1)
            scenario.wars.push_back({claims[nearest].name, claims[kingdom].name});
    }
    return scenario;
}

} // namespace periplus
