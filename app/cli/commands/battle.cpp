#include "app/cli/procedures.h"
#include "core/battle/forecast.h"
#include "core/chronicle/words.h"
#include "core/formats/encounter_files.h"

#include <chrono>
#include <thread>

namespace periplus::cli {
namespace {

constexpr int mostRuns = 10'000'000;
constexpr int mostThreads = 256;

battle::Agents agentsOf(const Call& call) {
    if (!call.has("--agents")) return {};
    const std::vector<std::string> names = call.list("--agents");
    if (names.size() != 2) refuse("--agents takes two names, such as captain,charger.");
    return {lookUp<battle::Agent>("--agents", names[0]),
            lookUp<battle::Agent>("--agents", names[1])};
}

Report forecastOf(const Call& call, const battle::Fight& start) {
    if (call.has("-o"))
        refuse("A forecast has no one result to write. Give --runs or -o, not both.");
    const int runs = call.number("--runs", 1, mostRuns);
    const int cores =
        std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, mostThreads);
    const int threads = std::min(runs, call.number("--threads", 1, mostThreads, cores));
    const auto began = std::chrono::steady_clock::now();
    const battle::BattleForecast sums = forecast(start, agentsOf(call), call.seed(), runs, threads);
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;

    std::string text;
    for (const int side : {0, 1})
        text += fmt::format("{}: wins {}, and loses {:.1f} {} on average.\n",
                            start.field().setting().encounter.sides[side].name,
                            percent(sums.mean(sums.wins[side])), sums.mean(sums.lost[side]),
                            start.field().setting().element == Element::Sea ? "ships" : "figures");
    text += fmt::format("Draws: {}, of {}.\n", percent(sums.mean(sums.draws)),
                        counted(runs, "battle", "battles"));
    return {text,
            {{"runs", sums.runs},
             {"wins", sums.wins},
             {"draws", sums.draws},
             {"mean_lost", {sums.mean(sums.lost[0]), sums.mean(sums.lost[1])}},
             {"seconds", took.count()}}};
}

Report fightOnce(const Call& call, const Rulebook& rules, const battle::Fight& start) {
    const std::unique_ptr<battle::Fight> fought = playOut(start, agentsOf(call), call.seed());
    const battle::Field& field = fought->field();
    const auto& sides = field.setting().encounter.sides;
    const std::string result = writeResult(fought->result());
    if (call.has("-o")) writeFile(pathFrom(call.text("-o")), result);

    const std::optional<int> winner = winnerOf(fought->result().verdict);
    Report report{fmt::format("{} after {}.\n",
                              winner ? "Victory for " + sides[*winner].name : "A draw",
                              counted(field.turn, "turn", "turns")),
                  parseJson({"the result", result})};
    for (const int side : {0, 1}) {
        report.text += fmt::format("{}: {}.\n", sides[side].name, lossesText(rules, *fought, side));
        report.json["lost"].push_back(fought->lossesOf(side));
    }
    report.json["turns"] = field.turn;
    return report;
}

Report fight(const Call& call) {
    Encounter encounter = call.library.battle(call.text("encounter"));
    if (call.has("--rules")) encounter.rules = call.text("--rules");
    const Rulebook rules = rulesOf(call);
    const auto start = within(call.text("encounter"), [&] { return beginFight(rules, encounter); });
    return call.has("--runs") ? forecastOf(call, *start) : fightOnce(call, rules, *start);
}

} // namespace

Command battleCommand() {
    return {
        "battle",
        "Let the computer fight a battle on hexes, once or many times",
        {{"encounter", "NAME|ENCOUNTER", "A ready-made battle, or a JSON file", Option::Required},
         {"--rules", "RULES",
          "ram-or-die, classis, galley or scruby; by default, the encounter's own"},
         {"--agents", "A,B", "captain (the default), charger or random"},
         {"--seed", "N", "For the dice; by default, a fresh one"},
         {"-o,--output", "RESULT", "Write the result to a file"},
         {"--runs", "N", "Forecast from this many battles, up to 10000000"},
         {"--threads", "T", "1 to 256; by default, every core"},
         houseRulesOption()},
        fight};
}

} // namespace periplus::cli
