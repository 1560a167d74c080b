#include "core/battle/galley/odds.h"

#include "app/cli/procedures.h"
#include "core/battle/scruby/rolls.h"
#include "core/chronicle/roll_table.h"
#include "core/chronicle/words.h"
#include "core/odds/sea_odds.h"

#include <chrono>

namespace periplus::cli {
namespace {

Report lossReport(const Distribution& lost, std::string_view what, const std::string& key) {
    Report report{fmt::format("{} lost, on average: {:.4g}\n", what, lost.mean()),
                  {{key, Json::object()}, {"mean_" + key, lost.mean()}}};
    // The counts are in order already, and an ordered object would search itself for each one.
    auto& chances = report.json[key].get_ref<Json::object_t&>();
    for (int count = 0; count < lost.size(); ++count) {
        if (lost[count] == 0) continue;
        chances.push_back({std::to_string(count), lost[count]});
        if (lost[count] >= 0.00005)
            report.text += fmt::format("{:>7} {:>8.2f}%\n", count, lost[count] * 100);
    }
    return report;
}

template <class Find>
Report timedRisk(Find find) {
    const auto start = std::chrono::steady_clock::now();
    const Risk risk = find();
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
    Report report = lossReport(risk.ships, "Ships", "lost");
    if (risk.units.size() > 1) {
        const Report army = lossReport(risk.units, "Army units", "army_lost");
        report.text += army.text;
        report.json.update(army.json);
    }
    report.json["seconds"] = took.count();
    return report;
}

Report wind(const Call& call) {
    Report report;
    for (const auto& [from, chance] :
         windOdds(rulesOf(call).wind, call.choice<WindAxis>("--axis"))) {
        report.text += fmt::format("From the {}: {}\n", nameOf(from), percent(chance));
        report.json["from"][nameOf(from)] = chance;
    }
    return report;
}

Report storm(const Call& call) {
    const Rules rules = rulesOf(call);
    return timedRisk([&] { return stormRisk(rules.storm, exposureOf(call), movesOf(call)); });
}

Report winter(const Call& call) {
    const Rules rules = rulesOf(call);
    return timedRisk(
        [&] { return Risk{beachRisk(rules.beach, shipsOf(call), call.has("--with-army"))}; });
}

Report seaBattle(const Call& call) {
    const SeaBattleRules rules = rulesOf(call).seaBattle;
    const Navies navies = naviesOf(call);
    const Matchup match = matchUp(rules, navies);
    const BattleOdds odds = battleOdds(rules, navies);
    const std::string column = ratioText(rules.ratios[match.column]);
    return {fmt::format("Navy values {} and {}: the {} column.\n"
                        "The attacker wins {}, the defender {}. A draw {}, a delay {}.\n"
                        "Ships lost, on average: {:.3g} and {:.3g}\n",
                        match.values[0], match.values[1], column, percent(odds.wins[0]),
                        percent(odds.wins[1]), percent(odds.draw), percent(odds.delay),
                        odds.meanLost[0], odds.meanLost[1]),
            {{"wins", odds.wins},
             {"draw", odds.draw},
             {"delay", odds.delay},
             {"mean_lost", odds.meanLost},
             {"values", match.values},
             {"column", column}}};
}

Report duel(const Call& call, battle::OrderKind kind) {
    constexpr int mostSupports = battle::directions - 1;
    if (kind == battle::OrderKind::Ram && !call.has("--aspect") &&
        !sameWords(call.text("--rules"), "galley"))
        refuse("--aspect is required: bow, side or stern.");
    const battle::Duel duel{kind, call.text("--attacker"), call.text("--target"),
                            call.choice<battle::Aspect>("--aspect"),
                            call.number("--supports", 0, mostSupports)};
    const battle::Prospect odds =
        battle::rulesetNamed(call.text("--rules")).odds(rulesOf(call), duel);
    Report report{prospectText(odds) + '\n',
                  {{"captures", odds.captures}, {"captured", odds.isCaptured}}};
    if (kind == battle::OrderKind::Ram)
        report.json.update({{"target_sunk", odds.sinks}, {"attacker_sunk", odds.isSunk}});
    if (odds.strikes > 0)
        report.json.update({{"hits", odds.strikes}, {"mean_damage", odds.damage}});
    return report;
}

Report burst(const Call& call) {
    using Shift = battle::galley::Shift;
    const double rounds =
        meanBurst(rulesOf(call).galley, call.number("--modifier", Shift::least, Shift::most));
    return {fmt::format("A burst lasts {:.3f} rounds on average.\n", rounds),
            {{"mean_rounds", rounds}}};
}

Report volley(const Call& call) {
    const battle::scruby::Rules rules = rulesOf(call).scruby;
    auto made = battle::scruby::Throw::by(call.number("--figures", 1, battle::scruby::mostFigures),
                                          rules.formation.footStand);
    made.savedOn =
        savedOn(rules, call.choice<Armour>("--armour"), call.choice("--weapon", Weapon::Bow));
    return lossReport(killsOf(rules, made), "Figures", "kills");
}

Command duelCommand(battle::OrderKind kind, std::string help) {
    Command command{
        nameOf(kind),
        std::move(help),
        {{"--rules", "RULES", "ram-or-die, classis or galley", Option::Required},
         {"--attacker", "X", "A class; in ram-or-die, expert or ordinary", Option::Required},
         {"--target", "Y", "The same", Option::Required},
         {"--supports", "N", "Other ships in the attack, 0 to 5"},
         houseRulesOption()},
        [kind](const Call& call) { return duel(call, kind); }};
    if (kind == battle::OrderKind::Ram)
        command.options.push_back(
            {"--aspect", "ASPECT", "bow, side or stern; it makes no odds in galley"});
    return command;
}

Command with(Command command, Report (*run)(const Call&)) {
    command.run = run;
    return command;
}

} // namespace

Command oddsCommand() {
    return {.name = "odds",
            .help = "The exact odds of a procedure, with no campaign",
            .subcommands = {
                with(windProcedure(), wind),
                with(stormProcedure(), storm),
                with(winterProcedure(), winter),
                with(seaBattleProcedure(), seaBattle),
                duelCommand(battle::OrderKind::Ram, "A ram on hexes"),
                duelCommand(battle::OrderKind::Board, "One round of boarding on hexes"),
                {"burst",
                 "How long a galley's rowers keep up a burst",
                 {{"--modifier", "M", "On their first test, -20 to 20", Option::Required},
                  houseRulesOption()},
                 burst},
                {"volley",
                 "A throw by foot under Scruby, with every stand throwing",
                 {{"--figures", "N", "That throw, 1 to 1000", Option::Required},
                  {"--armour", "ARMOUR", "The target's: light, medium or heavy", Option::Required},
                  {"--weapon", "WEAPON", "pilum, which beats armour, or any other"},
                  houseRulesOption()},
                 volley}}};
}

} // namespace periplus::cli
