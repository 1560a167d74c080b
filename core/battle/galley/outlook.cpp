#include "core/base/algorithm.h"
#include "core/battle/galley/battle.h"
#include "core/battle/galley/odds.h"
#include "core/dice/every_outcome.h"

#include <numeric>

namespace periplus::battle::galley {
namespace {

struct Quarter {
    Bearing bearing;
    std::string_view name;
    int firstSide;
    int lastSide;
};

constexpr std::array<Quarter, 4> quarters{{{Fore, "fore", 0, 0},
                                           {Aft, "aft", 3, 3},
                                           {Port, "port", 3, 6},
                                           {Starboard, "starboard", 0, 3}}};

std::string mountText(const Mount& mount) {

    const bool bothSides = (mount.bearings & Port) != 0 && (mount.bearings & Starboard) != 0;
    std::vector<std::string_view> words;
    for (const Quarter& quarter : quarters)
        if ((mount.bearings & quarter.bearing) != 0 &&
            (!bothSides || quarter.firstSide == quarter.lastSide))
            words.push_back(quarter.name);
    if (bothSides) words.emplace_back(mount.inTower ? "tower" : "both sides");
    return std::accumulate(
        words.begin(), words.end(), capitalised(nameOf(mount.engine)) + ',',
        [](std::string text, std::string_view word) { return text.append(" ").append(word); });
}

std::string roundsText(int rounds) {
    return counted(rounds, "round", "rounds");
}

std::string strokeText(const Ship& ship) {
    if (ship.tired > 0) return "tired for " + roundsText(ship.tired);
    if (!ship.bursting) return "fresh";
    if (ship.rest > 0) return "fresh in " + roundsText(ship.rest);
    return ship.freeRounds > 0 ? roundsText(ship.freeRounds) + " of free burst"
                               : "must test to burst";
}

SheetLine gauge(std::string name, int left, int whole) {
    return {std::move(name), fmt::format("{} of {}", left, whole), left, whole};
}

} // namespace

Prospect Battle::prospectOf(const Order& attack) const {
    const Fit& own = fitOf(attack.unit);
    const Fit& enemy = fitOf(attack.target);
    if (attack.kind == OrderKind::Board)
        return oddsOfBoarding(rules(), {own, ships_[attack.unit], ships_[attack.unit]},
                              {enemy, ships_[attack.target], ships_[attack.target]});
    if (attack.kind == OrderKind::Grapple)
        return {.strikes = isMutual(attack) ? 1 : meanOf([&](Dice& dice) {
                    return dice.check(RollKind::Galley, rules().closing.grapples);
                })};
    if (attack.kind == OrderKind::Ram) {
        Prospect odds = oddsOfRam(rules(), own, enemy, ships_[attack.target].hullPoints);
        const double arrives = chanceToMake(attack);
        for (double* part : {&odds.strikes, &odds.sinks, &odds.damage}) *part *= arrives;
        return odds;
    }
    Prospect odds;
    const Volley volley = volleyOf(attack);
    for (const auto& [mount, modifier] : volley.mounts) {
        const double hits =
            chanceToHit(rules(), modifier - armourAgainst(attack.target, attack.aim));
        const Amount& damage = attack.kind == OrderKind::Pitch
                                   ? rules().shooting.pitch
                                   : rules().engines[own.mounts[mount].engine].damage;
        odds.hits += hits;
        if (attack.aim == Aim::Hull) odds.damage += hits * damage.mean();
    }
    odds.hits +=
        volley.marines *
        chanceToHit(rules(), volley.marinesModifier -
                                 armourAgainst(attack.target, std::max(attack.aim, Aim::Deck)));
    return odds;
}

/// Below 1 only for a burst that the rowers must test for.
double Battle::chanceToMake(const Order& move) const {
    const std::optional<Course> course = courseFor(move);
    if (!course || course->speed() <= sustainedSpeed(move.unit)) return 1;
    return meanOf([&](Dice& dice) {
        Stroke stroke = ships_[move.unit];
        return rollBurst(rules(), stroke, fitOf(move.unit).burstModifier, dice);
    });
}

std::string Battle::remarkOn(const Order& order) const {
    if (order.kind == OrderKind::Shoot || order.kind == OrderKind::Pitch) {
        const Volley volley = volleyOf(order);
        return fmt::format("{} and {}, at {}.",
                           counted(countOf(volley.mounts), "engine", "engines"),
                           counted(volley.marines, "marine", "marines"),
                           counted(field_.board().distance(order.cell, field_[order.target].cell),
                                   "hex", "hexes"));
    }
    if (order.kind == OrderKind::Board)
        return "These are the odds of the first round, ship against ship.";
    if (order.kind == OrderKind::BackOars)
        return "It lies still now, and can then turn in every round. After that it needs a round "
               "to get under way.";
    const std::optional<Course> course = courseFor(order);
    if (!course || course->speed() <= sustainedSpeed(order.unit)) return {};
    const double chance = chanceToMake(order);
    return chance > 1 - 1e-9
               ? "A burst, which the rowers are sure to make."
               : fmt::format("A burst, which the rowers make {} of the time.", percent(chance));
}

std::string Battle::describe(int unit) const {
    const Fit& fit = fitOf(unit);
    const Encounter::Unit& ship = field_.setting().entrants[unit].unit;
    std::string text =
        fmt::format("AC {}, {} crew; {}{}", fit.hull.armour.value, wordFor(ship.crew),
                    fit.skill != 0 ? "veteran " : "", wordFor(fit.marineClass));
    return fit.marineType.missile ? text + " with " + wordFor(*fit.marineType.missile) + 's' : text;
}

Condition Battle::conditionOf(int unit) const {
    const Ship& ship = ships_[unit];
    return {.left = ship.hullPoints,
            .whole = fitOf(unit).type.hullPoints,
            .lashedTo = ship.holds,
            .burning = !ship.fires.empty(),
            .tired = ship.tired > 0,
            .failing = ship.hullPoints == 0};
}

std::vector<SheetLine> Battle::sheetOf(int unit) const {
    const Ship& ship = ships_[unit];
    const Fit& fit = fitOf(unit);
    std::vector<SheetLine> lines{
        gauge("Hull", ship.hullPoints, fit.type.hullPoints),
        gauge("Marines", ship.marines, fit.marines),
        gauge("Sailors", ship.sailors, fit.sailors),
        gauge("Rowers", ship.rowers, fit.type.rowers),
        {"Speed", fmt::format("{}, or {} in a burst", sustainedSpeed(unit), topSpeed(unit))},
        {"Burst test", plusText(fit.burstModifier)},
        {.name = "Oars", .value = ship.backing ? "backed" : strokeText(ship), .isPassing = true},
        {"Ram", fmt::format("({}) × {}", fit.type.ram.text(), rules().closing.ramTimes.value)},
        {"Turns", fmt::format("once in {}{}", fit.type.turnsOnceIn.value,
                              ship.turnsAt > field_.turn
                                  ? fmt::format("; next in {}", ship.turnsAt - field_.turn)
                                  : "")}};
    if (ship.hullPoints == 0)
        lines.push_back({"Sinks", "in " + roundsText(ship.sinksAt - field_.turn)});
    if (!ship.fires.empty()) lines.push_back({"Fires", std::to_string(ship.fires.size())});

    // Engines that are alike in every way share a line.
    std::map<std::pair<std::string, std::string>, int> engines;
    for (int mount = 0; mount < countOf(fit.mounts); ++mount) {
        const int wait = ship.loadedAt[mount] - field_.turn;
        std::string state = fmt::format("{} men", crewOf(unit, mount));
        if (!isDeploying()) state += wait > 0 ? fmt::format(", in {}", wait) : ", ready";
        ++engines[{mountText(fit.mounts[mount]),
                   ship.hullPoints > 0 && crewOf(unit, mount) > 0 ? state : "idle"}];
    }
    for (const auto& [engine, count] : engines)
        lines.push_back(
            {engine.first + (count > 1 ? fmt::format(" ×{}", count) : ""), engine.second});
    return lines;
}

std::vector<Arc> Battle::arcsOf(int unit) const {
    std::vector<Arc> arcs;
    const std::vector<Mount>& mounts = fitOf(unit).mounts;
    for (const Quarter& quarter : quarters) {
        EnumMap<Engine, int> engines;
        int ready = 0;
        for (int mount = 0; mount < countOf(mounts); ++mount) {
            if ((mounts[mount].bearings & quarter.bearing) == 0) continue;
            ++engines[mounts[mount].engine];
            ready += int{isReady(unit, mount)};
        }
        for (const Engine engine : valuesOf<Engine>())
            if (engines[engine] > 0)
                arcs.push_back({quarter.firstSide, quarter.lastSide,
                                rules().engines[engine].nearest, rules().engines[engine].long_});
        if (const int all = engines[Engine::Onager] + engines[Engine::Ballista]; all > 0)
            arcs.push_back(
                {quarter.firstSide, quarter.lastSide, 0, 0, fmt::format("{}/{}", ready, all)});
    }
    return arcs;
}

Situation Battle::phase() const {
    Situation now{"Orders",
                  "The lit ships have the initiative. Click a hex to row, or an enemy to attack. A "
                  "ship with no orders keeps its course and shoots at will.",
                  "Next ships", "Hold fire"};
    now.gauges.push_back({"Ships still to act", -1, countOf(bound_.waiting),
                          field_.activeOf(0) + field_.activeOf(1)});
    for (const int side : {0, 1})
        now.gauges.push_back(
            {"Hull points", side, worthAtStart(side) - worthLost(side), worthAtStart(side)});
    return now;
}

} // namespace periplus::battle::galley
