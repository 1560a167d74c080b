#include "app/cli/procedures.h"
#include "core/chronicle/roll_table.h"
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

Command with(Command command, Report (*run)(const Call&)) {
    command.run = run;
    return command;
}

} // namespace

Command oddsCommand() {
    return {.name = "odds",
            .help = "The exact odds of a procedure, with no campaign",
            .subcommands = {with(windProcedure(), wind), with(stormProcedure(), storm),
                            with(winterProcedure(), winter),
                            with(seaBattleProcedure(), seaBattle)}};
}

} // namespace periplus::cli
