// The sheets of leaders, fleets, ships and armies. Gains and losses go through the ledger.

#include "core/campaign/corrections.h"
#include "core/campaign/forces.h"
#include "core/campaign/leaders.h"
#include "core/campaign/musters.h"
#include "core/campaign/naming.h"
#include "core/campaign/realm.h"
#include "core/campaign/roster.h"
#include "core/editor/cells.h"
#include "core/editor/rosters.h"

#include <boost/algorithm/string.hpp>

namespace periplus {
namespace {

std::map<ShipClass, std::vector<ShipId>> byClass(const Campaign& state, FleetId fleet) {
    std::map<ShipClass, std::vector<ShipId>> classes;
    for (const ShipId ship : state.fleets[fleet].ships)
        classes[state.ships[ship].class_].push_back(ship);
    return classes;
}

std::string shipsOf(const WorldDraft& draft, int row) {
    std::vector<std::string> parts;
    for (const auto& [shipClass, ships] : byClass(draft.state, {row}))
        parts.push_back(counted(countOf(ships), wordFor(shipClass), pluralOf(shipClass)));
    return boost::join(parts, ", ");
}

/// "23 triremes, 2 quinqueremes". A bare number is of the kingdom's usual class.
std::map<ShipClass, int> shipsFrom(const std::string& text, ShipClass usual) {
    std::vector<std::string> parts;
    boost::split(parts, boost::ireplace_all_copy(text, " and ", ","), boost::is_any_of(",;+"));
    std::map<ShipClass, int> counts;
    for (std::string& part : parts) {
        boost::trim(part);
        if (part.empty()) continue;
        const std::size_t gap = std::min(part.find(' '), part.size());
        if (!wholeNumber(part.substr(0, gap)))
            refuse(R"(Write the ships like "23 triremes, 2 quinqueremes", not "{}".)", part);
        const std::string word = boost::trim_copy(part.substr(gap));
        counts[word.empty() || sameWords(word, "ships") ? usual : shipClassNamed(word)] +=
            numberFrom(part.substr(0, gap), 0, limits::ships);
    }
    return counts;
}

void setShips(WorldDraft& draft, int row, const std::string& text) {
    Campaign& state = draft.state;
    const FleetId fleet{row};
    std::map<ShipClass, int> wanted =
        shipsFrom(text, state.kingdoms[state.fleets[fleet].kingdom].builds);
    std::vector<ShipId> surplus;
    for (const auto& [shipClass, ships] : byClass(state, fleet)) {
        const int kept = std::min(wanted[shipClass], countOf(ships));
        surplus.insert(surplus.end(), ships.begin() + kept, ships.end());
        wanted[shipClass] -= kept;
    }
    draft.play([&](const Turn& turn) {
        for (const auto& [shipClass, more] : wanted) addShips(turn, fleet, more, shipClass);
    });
    loseShips(state, surplus, Cause::Other);
    regroup(state, fleet);
}

void addFleet(WorldDraft& draft, TribanId at) {
    const Kingdom& kingdom = kingdomAt(draft, at);
    const bool afloat = at && !objectionToPlace(draft.map(), draughtOf(kingdom.builds), at);
    draft.play([&](const Turn& turn) {
        addShips(turn, newFleet(turn, kingdom.id, "", afloat ? at : TribanId{}), 1, kingdom.builds);
    });
}

void giveFleet(WorldDraft& draft, int row, KingdomId to) {
    Campaign& state = draft.state;
    const Fleet old = state.fleets[{row}];
    if (!to || old.army) refuse("It needs a kingdom, and can change it only with no army aboard.");
    if (to == old.kingdom) return;
    Fleet given{.name = old.name, .kingdom = to};
    moor(draft.map(), state, given, old.berth ? old.berth : old.water);
    const FleetId id = foundFleet(*draft.world, state, given);
    for (const ShipId ship : old.ships) captureShip(state, ship, id, Cause::Other);
    regroup(state, id);
    regroup(state, old.id);
}

SheetColumn mooring() {
    return {"At",
            [](const WorldDraft& draft, int row) {
                const Fleet& fleet = draft.state.fleets[{row}];
                return draft.map()[fleet.berth ? fleet.berth : fleet.water].name;
            },
            [](WorldDraft& draft, int row, const std::string& text) {
                Fleet& fleet = draft.state.fleets[{row}];
                const TribanId at = draft.map().named(text);
                if (objectionToPlace(draft.map(), draughtOf(draft.state, fleet), at))
                    refuse("Its ships cannot lie at {}.", text);
                moor(draft.map(), draft.state, fleet, at);
            },
            [](const WorldDraft& draft) {
                std::vector<std::string> names;
                for (const Triban& triban : draft.map())
                    if (!triban.isLand() || triban.harbour) names.push_back(triban.name);
                return names;
            }};
}

void setAdmiral(WorldDraft& draft, int row, LeaderId leader) {
    Campaign& state = draft.state;
    const Fleet& fleet = state.fleets[{row}];
    if (fleet.leader) postLeader(state, fleet.leader, {});
    if (leader) putInCommand(state, freedToServe(state, leader, fleet.kingdom), fleet.id);
}

/// Takes an army off any fleet that carries it.
void putAshore(WorldDraft& draft, int row, TribanId at) {
    draft.play([&](const Turn& turn) { perform(turn, action::EditArmy{.army = {row}, .at = at}); });
}

void setUnits(WorldDraft& draft, int row, int units) {
    draft.play(
        [&](const Turn& turn) { perform(turn, action::EditArmy{.army = {row}, .units = units}); });
}

void embark(WorldDraft& draft, int row, FleetId fleet) {
    Campaign& state = draft.state;
    const FleetId carrier = carrierOf(state, {row});
    if (fleet == carrier) return;
    if (!fleet) refuse(R"(Give it a Triban under "At" instead.)");
    if (state.fleets[fleet].kingdom != state.armies[{row}].kingdom)
        refuse("That is another kingdom's fleet.");
    takeAboard(state, {row}, fleet);
    if (carrier) regroup(state, carrier);
}

void giveArmy(WorldDraft& draft, int row, KingdomId to) {
    const Army old = draft.state.armies[{row}];
    if (!to || !old.place) refuse("It needs a kingdom, and can change it only on land.");
    setUnits(draft, row, 0);
    draft.play([&](const Turn& turn) { newArmy(turn, to, old.name, old.place, old.units); });
}

void giveLeader(WorldDraft& draft, int row, KingdomId to) {
    Campaign& state = draft.state;
    Leader leader = state.leaders[{row}];
    if (!to) refuse("He needs a kingdom.");
    if (to == leader.kingdom) return;
    endLeader(state, leader.id, LeaderFate::Retired);
    leader.id = {};
    leader.fleet = {};
    leader.kingdom = to;
    state.leaders.add(leader);
}

} // namespace

Sheet leaderSheet() {
    return {"Leaders",
            "Add the leaders that you have. An office that is left empty is filled by the dice "
            "next winter.",
            rowsOf<Leader>,
            {nameField<Leader>(), column("Kingdom", getter(&Leader::kingdom), giveLeader),
             column("Office", getter(&Leader::office),
                    [](WorldDraft& draft, int row, Office office) {
                        if (draft.state.leaders[{row}].fleet || armyOf(draft.state, {row}))
                            refuse("Take him from his command first.");
                        draft.state.leaders[{row}].office = office;
                    }),
             field("Score", &Leader::score), field("On land", &Leader::landScore),
             column(
                 "Age",
                 [](const WorldDraft& draft, int row) {
                     return ageOf(draft.state, draft.state.leaders[{row}]);
                 },
                 [](WorldDraft& draft, int row, int age) {
                     draft.state.leaders[{row}].born = draft.state.status().years - age;
                 }),
             field("Temper", &Leader::temper), field("Bent", &Leader::bent),
             column("Prisoner of", getter(&Leader::captor),
                    [](WorldDraft& draft, int row, KingdomId captor) {
                        if (captor)
                            draft.play(
                                [&](const Turn& turn) { takePrisoner(turn, {row}, captor); });
                        draft.state.leaders[{row}].captor = captor;
                    })},
            [](WorldDraft& draft, TribanId at) {
                Kingdom& kingdom = draft.state.kingdoms[kingdomAt(draft, at).id];
                draft.state.leaders.add({.name = nextLeaderName(draft.world->names, kingdom),
                                         .kingdom = kingdom.id,
                                         .born = draft.state.status().years - Leader::usualAge});
            },
            [](WorldDraft& draft, int row) { endLeader(draft.state, {row}, LeaderFate::Retired); }};
}

Sheet fleetSheet() {
    return {
        "Fleets",
        R"(Click a port on the map, add a fleet, and write its ships as your notebook has them: "23 triremes, 2 quinqueremes".)",
        rowsOf<Fleet>,
        {nameField<Fleet>(),
         column("Kingdom", getter(&Fleet::kingdom), giveFleet),
         {"Ships", shipsOf, setShips},
         mooring(),
         column("Leader", getter(&Fleet::leader), setAdmiral)},
        addFleet,
        [](WorldDraft& draft, int row) {
            if (draft.state.fleets[{row}].army) refuse("Put its army ashore first.");
            setShips(draft, row, "");
        }};
}

Sheet shipSheet() {
    return {"Ships",
            "Each ship's own name, crew and hull. Add and remove ships under Fleets.",
            rowsOf<Ship>,
            {field("Name", &Ship::name), shown("Fleet", getter(&Ship::fleet)),
             field("Class", &Ship::class_), field("Crew", &Ship::crew),
             field("Hull", &Ship::hull)}};
}

Sheet armySheet() {
    return {"Armies",
            "Click a Triban on the map, and add an army. For a siege under way, put the army at "
            "the enemy's Triban and give the seasons that it has lain there.",
            rowsOf<Army>,
            {nameField<Army>(), column("Kingdom", getter(&Army::kingdom), giveArmy),
             column("Units", getter(&Army::units), setUnits),
             column("At", getter(&Army::place), putAshore),
             column(
                 "Aboard",
                 [](const WorldDraft& draft, int row) { return carrierOf(draft.state, {row}); },
                 embark),
             column("Leader", getter(&Army::leader),
                    [](WorldDraft& draft, int row, LeaderId leader) {
                        Army& army = draft.state.armies[{row}];
                        army.leader =
                            leader ? freedToServe(draft.state, leader, army.kingdom) : leader;
                    }),
             field("Seasons of siege", &Army::siege), field("Overseas", &Army::overseas)},
            [](WorldDraft& draft, TribanId at) {
                draft.play([&](const Turn& turn) {
                    newArmy(turn, kingdomAt(draft, at).id, "",
                            at && draft.map()[at].isLand() ? at : TribanId{}, 1);
                });
            },
            [](WorldDraft& draft, int row) { setUnits(draft, row, 0); }};
}

} // namespace periplus
