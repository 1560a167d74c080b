#include "tests/support/rig.h"

#include "core/campaign/corrections.h"
#include "core/campaign/forces.h"
#include "core/campaign/leaders.h"
#include "core/campaign/politics.h"
#include "core/campaign/roster.h"
#include "core/campaign/verify.h"
#include "core/campaign/year.h"
#include "core/dice/cards.h"
#include "core/dice/seeded_dice.h"
#include "tests/support/sandbox.h"

namespace periplus::test {
namespace {

Map rigMap(int roadLength = 0) {
    std::vector<Triban> tribans;
    const auto add = [&](const std::string& name, Ground ground, Point centre,
                         std::vector<TribanId> neighbours) -> Triban& {
        const TribanId id{static_cast<int>(tribans.size()) + 1};
        return tribans.emplace_back(
            Triban{id, name, "at " + name, ground, centre, {}, std::move(neighbours)});
    };
    std::vector<TribanId> coasts;
    for (int row = 0; row < 2; ++row) {
        for (int x = 0; x < Rig::length; ++x) {
            Triban& sea =
                add(fmt::format("Sea {} {}", row, x), Ground::Sea, {100.0 * x, 100.0 * row}, {});
            if (x > 0) sea.neighbours.push_back({sea.id.value - 1});
            if (row == 1) sea.neighbours.push_back(Rig::coast(x));
            if (row == 0) coasts.push_back(sea.id);
        }
    }
    const auto land = [&](const std::string& name, int x, bool port) {
        Triban& made = add(name, Ground::Land, {100.0 * x, -100}, {Rig::coast(x)});
        made.port = port;
        made.harbour = Rig::coast(x);
    };
    land("Home", 0, true);
    land("Sands", 5, false);
    land("Dunes", 6, false);
    land("Ally", 9, true);
    land("Foe", 14, true);
    add("Waste", Ground::Land, {700, -200}, coasts).beaches = 0;
    add("Estuary", Ground::Estuary, {100, -100}, {Rig::coast(1), Rig::home});
    add("River", Ground::River, {100, -200}, {Rig::estuary});
    add("Behind", Ground::Sea, {0, -200}, {Rig::home});
    for (int step = 0; step < roadLength; ++step) {
        Triban& made = add(fmt::format("Road {}", step), Ground::Land, {200.0 * (step + 1), -300},
                           {step == 0 ? Rig::home : Marchland::road(step - 1)});
        if (step == roadLength / 2) made.terrain = Country::Forest;
        if (step == roadLength - 1) made.neighbours.push_back(Rig::foe);
    }
    return {std::move(tribans), {}};
}

} // namespace

Rig::Rig(Season season, int seed) : lots(seed, Purpose::Lots) {
    static const World shared{rigMap(), library().rules(), scenario("punic", 0).world.names};
    world = shared;
    state.statuses.add({.title = "Rig"});
    for (const auto& [name, capital] : {std::pair("Red", home), {"Blue", foe}, {"Green", ally}}) {
        const Kingdom& kingdom = state.kingdoms.add({.name = name,
                                                     .capital = capital,
                                                     .people = "greek",
                                                     .seat = capital,
                                                     .bankAt = capital});
        state.holdings.add({{capital.value}, kingdom.id, 0, 0, kingdom.id});
    }
    state.kingdoms[red].player = true;
    setStance(state, red, blue, Stance::War);
    setStance(state, green, blue, Stance::War);
    setStance(state, red, green, Stance::Allied);
    openSeason(state, {-264, season});
    state.status().phase = Phase::Orders;
    state.status().wind = Compass::North;
}

FleetId Rig::fleet(KingdomId kingdom, TribanId at, int ships, ShipClass shipClass) {
    Fleet made{.kingdom = kingdom};
    moor(world.map, state, made, at);
    const FleetId id = foundFleet(world, state, made);
    for (int i = 0; i < ships; ++i) enlistShip(world, state, {.fleet = id, .class_ = shipClass});
    if (ships > 0) regroup(state, id);
    return id;
}

LeaderId Rig::leader(FleetId of, int score) {
    const LeaderId id =
        state.leaders.add({.name = "Leader", .kingdom = state.fleets[of].kingdom, .score = score})
            .id;
    putInCommand(state, id, of);
    return id;
}

ArmyId Rig::army(KingdomId kingdom, TribanId at, int units) {
    return state.armies.add({.name = "Army", .kingdom = kingdom, .units = units, .place = at}).id;
}

ArmyId Rig::armyAboard(FleetId carrier, int units) {
    const ArmyId id = army(state.fleets[carrier].kingdom, {}, units);
    takeAboard(state, id, carrier);
    return id;
}

void Rig::run(const std::vector<int>& faces, const std::function<void(const Turn&)>& rule) {
    const OwnDice own = OwnDice::all(faces);
    SeededDice unused(0);
    TypedDice dice(own, unused, journal.rolls);
    try {
        rule({world, state, dice, lots, &journal});
    } catch (const DieNeeded& needed) {
        refuse("The rule wants another die, for {}.", nameOf(needed.die.kind));
    }
    dice.finish();
    if (!journal.rolls.empty()) refuse("A die belongs to no event.");
    verify(world, state);
}

void Rig::act(const Action& action, const std::vector<int>& faces) {
    if (!objection(action).empty()) refuse("Objection: {}", objection(action));
    run(faces, [&](const Turn& turn) { carryOut(turn, action); });
}

void Rig::play(Phase phase, const std::vector<int>& faces) {
    state.status().phase = phase;
    run(faces, proceed);
}

std::string Rig::objection(const Action& action) const {
    const MaybeObjection found = objectionTo(world, state, action);
    return found ? nameOf(*found) : "";
}

int Rig::shipsOf(KingdomId kingdom) const {
    return strengthOf(state, kingdom).ships;
}

int Rig::told(EventKind kind) const {
    return static_cast<int>(std::ranges::count(journal.events, kind, &Event::kind));
}

Marchland::Marchland(Season season) : Rig(season) {
    static const Map joined = rigMap(5);
    world.map = joined;
    for (const auto& [step, owner] : {std::pair(0, red), {1, red}, {3, blue}, {4, blue}})
        state.holdings.add({{road(step).value}, owner, 0, 4, owner});
}

int Marchland::card(std::string_view name) {
    return PlayingCard::parse(name).value_or(PlayingCard{0}).face;
}

LeaderId Marchland::officer(KingdomId kingdom, Office office, int score) {
    return state.leaders
        .add({.name = "Officer", .kingdom = kingdom, .score = score, .office = office})
        .id;
}

int Marchland::unitsOf(KingdomId kingdom) const {
    return strengthOf(state, kingdom).units;
}

} // namespace periplus::test
