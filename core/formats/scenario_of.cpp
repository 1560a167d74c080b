#include "core/formats/scenario_of.h"

#include "core/base/algorithm.h"
#include "core/campaign/forces.h"
#include "core/campaign/realm.h"

namespace periplus {
namespace {

struct Scribe {
    const Map& map;
    const Campaign& state;
    std::vector<KingdomId> kept = settledKingdoms(state);

    template <class Row>
    std::optional<std::string> name(Id<Row> id) const {
        if constexpr (std::same_as<Row, Kingdom>)
            if (!contains(kept, id)) return std::nullopt;
        return id ? std::optional(tableOf<Row>(state)[id].name) : std::nullopt;
    }

    Scenario::Land land(const Holding& holding) const {
        Scenario::Land land{map[holding.triban()].name,
                            {holding.shipValue},
                            {holding.armyValue},
                            holding.centre,
                            {holding.blight}};
        if (holding.native != holding.kingdom) land.native = name(holding.native).value_or("");
        return land;
    }

    Scenario::Warrior warrior(const Leader& leader) const {
        return {leader.name,
                {leader.score},
                {leader.landScore},
                leader.office,
                {ageOf(state, leader)},
                leader.temper,
                leader.bent,
                state.kingdoms[leader.kingdom].ruler == leader.id,
                leader.conquered,
                name(leader.captor)};
    }

    Scenario::Squadron squadron(const Fleet& fleet) const {
        Scenario::Squadron squadron{fleet.name, map[fleet.berth ? fleet.berth : fleet.water].name,
                                    name(fleet.leader)};
        for (const ShipId id : fleet.ships) {
            const Ship& ship = state.ships[id];
            squadron.ships.push_back({{1}, ship.name, ship.class_, ship.crew, ship.hull});
        }
        return squadron;
    }

    Scenario::Troops troops(const Army& army) const {
        return {army.name,         army.place ? map[army.place].name : "", {army.units},
                name(army.leader), name(carrierOf(state, army.id)),        {army.siege},
                army.overseas};
    }

    Scenario::Power power(const Kingdom& kingdom) const {
        Scenario::Power power{.name = kingdom.name,
                              .colour = kingdom.colour,
                              .capital = map[kingdom.capital].name,
                              .people = kingdom.people,
                              .builds = kingdom.builds,
                              .crew = kingdom.crew,
                              .cards = {kingdom.bank},
                              .bank = map[kingdom.bankAt].name,
                              .shipsNamed = {kingdom.shipsNamed},
                              .leadersNamed = {kingdom.leadersNamed},
                              .rank = kingdom.realm};
        if (kingdom.troops != kingdom.people && !kingdom.troops.empty())
            power.troops = kingdom.troops;
        const auto copy = [&](const auto& table, auto& list, auto write) {
            for (const auto& row : table)
                if (row.kingdom == kingdom.id) list.push_back((this->*write)(row));
        };
        copy(state.holdings, power.holdings, &Scribe::land);
        copy(state.leaders, power.leaders, &Scribe::warrior);
        copy(state.fleets, power.fleets, &Scribe::squadron);
        copy(state.armies, power.armies, &Scribe::troops);
        std::map<int, std::vector<std::string>> ways;
        for (const Prize& prize : state.prizes)
            if (prize.kingdom == kingdom.id) ways[prize.way].push_back(map[prize.place].name);
        for (const auto& [way, places] : ways) power.victory.push_back(places);
        return power;
    }

    void addTies(Scenario& scenario) const {
        for (const Relation& relation : state.relations) {
            auto one = name(relation.kingdom);
            auto other = name(relation.other);
            if (!one || !other || !relation.met) continue;
            if (relation.score == Relation::war && relation.attacker == relation.other)
                std::swap(one, other);
            if (relation.score == Relation::war)
                scenario.wars.push_back({*one, *other});
            else
                scenario.relations.push_back({*one, *other, {relation.score}});
        }
        for (const Route& route : state.routes)
            scenario.routes.push_back({map[route.from].name, map[route.to].name});
    }

    void addDealings(Scenario& scenario) const {
        for (const Tribute& due : state.tributes)
            if (name(due.kingdom))
                scenario.tributes.push_back(
                    {name(due.payer).value_or(""), name(due.kingdom), {due.cards}, {due.years}});
        for (const Loan& loan : state.loans)
            if (const auto debtor = name(loan.kingdom); debtor && name(loan.lender))
                scenario.loans.push_back({*debtor, name(loan.lender), {loan.units}});
        for (const Feud& feud : state.feuds)
            if (const auto victim = name(feud.kingdom))
                scenario.troubles.push_back({*victim, map[feud.place].name, {}, {feud.years}});
        for (const Omen& omen : state.omens)
            if (const auto victim = name(omen.target))
                scenario.troubles.push_back(
                    {*victim, {}, omen.happening, {std::max(0, omen.year - state.status().years)}});
    }
};

} // namespace

Scenario scenarioOf(const Scenario& about, const World& world, const Campaign& state) {
    const Scribe scribe{world.map, state};
    Scenario scenario{.title = state.status().title,
                      .summary = about.summary,
                      .opening = about.opening,
                      .began = about.began,
                      .year = about.year,
                      .season = about.season,
                      .windAxis = state.status().windAxis,
                      .past = about.past};
    for (const KingdomId kingdom : scribe.kept)
        scenario.kingdoms.push_back(scribe.power(state.kingdoms[kingdom]));
    for (const Holding& holding : state.holdings)
        if (!scribe.name(holding.kingdom)) scenario.wilds.push_back(scribe.land(holding));
    scribe.addTies(scenario);
    scribe.addDealings(scenario);
    return scenario;
}

} // namespace periplus
