#include "app/cli/procedures.h"

#include "core/formats/toml_files.h"

namespace periplus::cli {
namespace {

constexpr int mostMoves = 1000;

Command procedure(std::string name, std::string help, std::vector<Option> options) {
    options.push_back(houseRulesOption());
    return {std::move(name), std::move(help), std::move(options)};
}

} // namespace

Command windProcedure() {
    return procedure("wind", "Where the wind blows from",
                     {{"--axis", "AXIS", "north-south (the default) or east-west"}});
}

Command stormProcedure() {
    return procedure("storm", "A fleet's storm rolls",
                     {{"--ships", "N", "0 to 20000", Option::Required},
                      {"--season", "SEASON", "spring, summer or autumn", Option::Required},
                      {"--sea", "SEA", "coastal or open", Option::Required},
                      {"--army", "UNITS", "Army units in convoy, 0 to 10000"},
                      {"--moves", "M", "1 (the default) to 1000"}});
}

Command winterProcedure() {
    return procedure("winter", "A winter on a foreign beach",
                     {{"--ships", "N", "0 to 20000", Option::Required},
                      {"--with-army", "", "The fleet is beached with its own army"}});
}

Command seaBattleProcedure() {
    return procedure("sea-battle", "A battle on the table",
                     {{"--ships", "A,B", "1 to 20000 a side. A attacks", Option::Required},
                      {"--leaders", "A,B", "none (the default), famous or legendary"}});
}

Option houseRulesOption() {
    return {"--house-rules", "PATH", "A TOML file that overrides some of the rules"};
}

Rulebook rulesOf(const Call& call) {
    const Rulebook rules = call.library.rules();
    if (!call.has("--house-rules")) return rules;
    return readHouseRules(readFile(pathFrom(call.text("--house-rules"))), rules);
}

Exposure exposureOf(const Call& call) {
    const Exposure exposure{call.choice<Season>("--season"), call.choice<Waters>("--sea"),
                            shipsOf(call), call.number("--army", 0, limits::armyUnits)};
    if (exposure.season == Season::Winter)
        refuse(
            "Fleets do not move in winter, so there is no storm roll. See `winter` for a beach.");
    return exposure;
}

int movesOf(const Call& call) {
    return call.number("--moves", 1, mostMoves, 1);
}

int shipsOf(const Call& call) {
    return call.number("--ships", 0, limits::ships);
}

Navies naviesOf(const Call& call) {
    const std::vector<int> ships = call.numbers("--ships", 1, limits::ships);
    const std::vector<std::string> leaders =
        call.has("--leaders") ? call.list("--leaders") : std::vector<std::string>(2, "none");
    if (ships.size() != 2) refuse("--ships takes two numbers, such as 25,50.");
    if (leaders.size() != 2) refuse("--leaders takes two ranks, such as famous,none.");
    return {Navy{ships[0], lookUp<Rank>("--leaders", leaders[0])},
            Navy{ships[1], lookUp<Rank>("--leaders", leaders[1])}};
}

} // namespace periplus::cli
