#include "core/editor/rosters.h"

#include "core/base/limits.h"
#include "core/campaign/corrections.h"
#include "core/campaign/forces.h"
#include "core/campaign/leaders.h"
#include "core/campaign/musters.h"
#include "core/campaign/naming.h"
#include "core/campaign/roster.h"
#include "core/formats/lookup.h"
#include "core/formats/scenario.h"

namespace periplus {
namespace {

using RosterLine = Roster::Line;

std::string nameIn(const RosterLine& line, const std::string& column) {
    if (!line.has(column)) refuse("the {} is missing.", column);
    if (!isName(line[column]))
        refuse("the {} needs a name of one line, and up to {} letters.", column, limits::nameBytes);
    return line[column];
}

int numberIn(const RosterLine& line, const std::string& column, int least, int most,
             int otherwise) {
    std::string text = line[column];
    // As a spreadsheet may format it. Three noughts could be thousands.
    for (const std::string_view noughts : {".0", ".00", ",0", ",00"})
        if (text.ends_with(noughts)) text.resize(text.size() - noughts.size());
    return line.has(column) ? within(column, [&] { return numberFrom(text, least, most); })
                            : otherwise;
}

template <NamedEnum E>
E choiceIn(const RosterLine& line, const std::string& column, E otherwise) {
    return line.has(column) ? lookUp<E>(column, line[column]) : otherwise;
}

FleetId fleetNamed(const Campaign& state, KingdomId kingdom, const std::string& name) {
    for (const Fleet& fleet : state.fleets)
        if (fleet.kingdom == kingdom && sameWords(fleet.name, name)) return fleet.id;
    return {};
}

int enrolShips(const Turn& turn, KingdomId kingdom, const RosterLine& line) {
    if (!line.has("ship") && !line.has("count")) refuse("it needs a ship's name or a count.");
    const int count = numberIn(line, "count", 1, limits::ships, 1);
    if (line.has("ship") && count > 1)
        refuse("a ship with a name cannot have a count of {}.", count);
    const ShipClass shipClass = shipClassNamed(nameIn(line, "class"));
    const TribanId port = line.has("port") ? turn.map().named(line["port"]) : TribanId{};
    FleetId fleet = fleetNamed(turn.state, kingdom, nameIn(line, "fleet"));
    if (!fleet) fleet = newFleet(turn, kingdom, line["fleet"], port);
    for (const ShipId id : addShips(turn, fleet, count, shipClass)) {
        Ship& ship = turn.state.ships[id];
        if (line.has("ship")) ship.name = nameIn(line, "ship");
        ship.crew = choiceIn(line, "crew", ship.crew);
        ship.hull = choiceIn(line, "hull", ship.hull);
    }
    return count;
}

void enrolLeader(Campaign& state, KingdomId kingdom, const RosterLine& line) {
    const std::string name = nameIn(line, "leader");
    for (const Leader& leader : state.leaders)
        if (sameWords(leader.name, name)) refuse(R"(there is a leader called "{}" already.)", name);
    const LeaderId id =
        state.leaders
            .add({.name = name,
                  .kingdom = kingdom,
                  .score = numberIn(line, "score", 0, limits::leaderScore, 0),
                  .office = choiceIn(line, "office", Office::Warrior),
                  .landScore = numberIn(line, "land", 0, limits::leaderScore, 0),
                  .born = state.status().years - numberIn(line, "age", 0, 120, Leader::usualAge)})
            .id;
    if (!line.has("fleet")) return;
    const FleetId fleet = fleetNamed(state, kingdom, line["fleet"]);
    if (!fleet || state.fleets[fleet].size() == 0)
        refuse(R"(his kingdom has no fleet of ships called "{}".)", line["fleet"]);
    putInCommand(state, freedToServe(state, id, kingdom), fleet);
}

void enrolArmy(const Turn& turn, KingdomId kingdom, const RosterLine& line) {
    if (!line.has("units")) refuse("the number of units is missing.");
    const ArmyId army = newArmy(turn, kingdom, nameIn(line, "army"),
                                line.has("at") ? landNamed(turn.map(), line["at"]) : TribanId{},
                                numberIn(line, "units", 1, limits::armyUnits, 1));
    if (line.has("leader"))
        turn.state.armies[army].leader =
            freedToServe(turn.state, lookUp(turn.state.leaders, line["leader"]), kingdom);
}

int enrolLine(const Turn& turn, RosterKind kind, const RosterLine& line) {
    const Kingdom& kingdom =
        turn.state.kingdoms[lookUp(turn.state.kingdoms, nameIn(line, "kingdom"))];
    if (kingdom.ended || kingdom.origin == Origin::Nomads)
        refuse("{} is not a state in play.", kingdom.name);
    if (kind == RosterKind::Ships) return enrolShips(turn, kingdom.id, line);
    if (kind == RosterKind::Leaders)
        enrolLeader(turn.state, kingdom.id, line);
    else
        enrolArmy(turn, kingdom.id, line);
    return 1;
}

} // namespace

std::string pluralOf(ShipClass shipClass) {
    const std::string word = wordFor(shipClass);
    return word.ends_with("reme") ? word + 's' : word;
}

ShipClass shipClassNamed(const std::string& word) {
    for (const ShipClass shipClass : valuesOf<ShipClass>())
        if (sameWords(word, pluralOf(shipClass))) return shipClass;
    return lookUp<ShipClass>("class", word);
}

FleetId newFleet(const Turn& turn, KingdomId kingdom, const std::string& name, TribanId at) {
    if (!at) at = chiefPortOf(turn.map(), turn.state, kingdom);
    if (!at)
        refuse("{} has no port, so the fleet needs a place.", turn.state.kingdoms[kingdom].name);
    if (turn.map()[at].isLand() && !turn.map()[at].harbour)
        refuse("{} is not on a coast.", turn.map()[at].name);
    Fleet fleet{.name = name, .kingdom = kingdom};
    moor(turn.map(), turn.state, fleet, at);
    return foundFleet(turn.world, turn.state, fleet);
}

std::vector<ShipId> addShips(const Turn& turn, FleetId fleet, int count, ShipClass shipClass) {
    if (count == 0) return {};
    if (count > limits::ships - turn.state.ships.size())
        refuse("At most {} ships may be afloat.", limits::ships);
    const TribanId water = turn.state.fleets[fleet].water;
    if (objectionToPlace(turn.map(), draughtOf(shipClass), water))
        refuse("A {} cannot lie {}.", wordFor(shipClass), turn.map()[water].where);
    return gainShips(turn, fleet, count, shipClass, Cause::Other);
}

ArmyId newArmy(const Turn& turn, KingdomId kingdom, const std::string& name, TribanId at,
               int units) {
    Campaign& state = turn.state;
    if (!at) at = state.kingdoms[kingdom].capital;
    const ArmyId army =
        state.armies
            .add({.name = name.empty() ? newArmyName(turn.world, state, kingdom, at) : name,
                  .kingdom = kingdom,
                  .place = at})
            .id;
    changeUnits(state, army, units, Cause::Other);
    return army;
}

LeaderId freedToServe(Campaign& state, LeaderId leader, KingdomId kingdom) {
    if (objectionToServing(state, leader, kingdom))
        refuse("{} is no free warrior of {}.", state.leaders[leader].name,
               state.kingdoms[kingdom].name);
    postLeader(state, leader, {});
    return leader;
}

int enrol(const Turn& turn, const Roster& roster) {
    int count = 0;
    for (const RosterLine& line : roster.lines)
        count += within(fmt::format("{}, line {}", roster.file, line.number),
                        [&] { return enrolLine(turn, roster.kind, line); });
    return count;
}

std::string enrolledText(RosterKind kind, int count) {
    constexpr std::array singulars{"ship", "leader", "army"};
    return counted(count, singulars.at(static_cast<std::size_t>(kind)), nameOf(kind));
}

} // namespace periplus
