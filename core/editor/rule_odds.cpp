#include "core/editor/rule_odds.h"

#include "core/base/algorithm.h"
#include "core/campaign/land/siege.h"
#include "core/odds/land_odds.h"
#include "core/odds/sea_odds.h"

#include <boost/algorithm/string.hpp>

#include <charconv>
#include <sstream>

namespace periplus {
namespace {

constexpr int fleet = 20;

std::vector<Consequence> ofBattles(const std::string& forces,
                                   const std::function<BattleOdds(int)>& oddsOf) {
    std::vector<Consequence> all;
    for (const int larger : {10, 15, 20, 30}) {
        const BattleOdds odds = oddsOf(larger);
        all.push_back(
            {fmt::format("{} {} attack 10", larger, forces),
             fmt::format("win {}, lose {}", percent(odds.wins[0]), percent(odds.wins[1]))});
    }
    return all;
}

std::vector<Consequence> ofSieges(const SiegeRules& rules) {
    std::vector<Consequence> all;
    for (const int seasons : {0, 1, 2}) {
        int faces = 0;
        for (int face = 1; face <= rules.die; ++face)
            faces += int{assaultOn(rules, face, seasons * rules.perSeason).falls};
        all.push_back(
            {fmt::format("An inland city falls in the {} season", ordinalText(seasons + 1)),
             percent(1.0 * faces / rules.die)});
    }
    return all;
}

std::string lossText(const Distribution& lost) {
    return fmt::format("{:.2f} ships", lost.mean());
}

std::vector<std::string> wordsOf(const std::string& line) {
    std::vector<std::string> words;
    boost::split(words, line, boost::is_any_of(" \t\r,;|"));
    std::erase(words, "");
    return words;
}

std::optional<double> ratioFrom(const std::string& word) {
    const char* end = word.data() + word.size();
    double larger = 0;
    double smaller = 1;
    auto read = std::from_chars(word.data(), end, larger);
    if (read.ec == std::errc() && read.ptr != end && (*read.ptr == ':' || *read.ptr == '-'))
        read = std::from_chars(read.ptr + 1, end, smaller);
    const bool sound = read.ec == std::errc() &&
                       (read.ptr == end || std::string_view(read.ptr) == "+") &&
                       std::isfinite(larger / smaller);
    return sound ? std::optional(larger / smaller) : std::nullopt;
}

} // namespace

std::vector<Consequence> consequencesOf(const Rulebook& rules, const std::string& part) {
    if (part == "sea_battle")
        return ofBattles("ships", [&](int ships) {
            return battleOdds(rules.seaBattle, {{{ships}, {10}}});
        });
    if (part == "land_battle")
        return ofBattles("units", [&](int units) {
            return landBattleOdds(rules, {{{units * rules.armies.regularValue, units},
                                           {10 * rules.armies.regularValue, 10}}});
        });
    if (part == "siege") return ofSieges(rules.siege);
    if (part == "beach")
        return {{"20 ships winter on a beach, and lose",
                 lossText(beachRisk(rules.beach, fleet, false))},
                {"The same, with an army", lossText(beachRisk(rules.beach, fleet, true))}};
    if (part == "quarters")
        return {{"A fleet with +2 stays abroad", percent(stayChance(rules.quarters, 2))}};
    std::vector<Consequence> all;
    if (part == "storm")
        for (const Season season : {Season::Spring, Season::Summer, Season::Autumn})
            all.push_back(
                {fmt::format("20 ships on the coast in {} lose", nameOf(season)),
                 lossText(stormRisk(rules.storm, {.season = season, .ships = fleet}).ships)});
    if (part == "wind") {
        std::map<Compass, double> odds = windOdds(rules.wind, WindAxis::NorthSouth);
        for (const Compass from : valuesOf<Compass>())
            all.push_back(
                {"Under a north-south trade wind, from the " + nameOf(from), percent(odds[from])});
    }
    return all;
}

std::string oddsOfItem(const std::string& value) {
    try {
        if (boost::icontains(value, " of D")) {
            const Chance chance = Chance::parse(value);
            return percent((chance.last - chance.first + 1.0) / chance.sides);
        }
        const Amount amount = Amount::parse(value);
        return amount.dice > 0 ? fmt::format("{:g} on average", amount.mean()) : "";
    } catch (const Refusal&) {
        return "";
    }
}

std::string gridOf(const BattleTable& table) {
    std::string grid = "D10";
    for (const double ratio : table.ratios) grid += fmt::format("\t{}", ratio);
    for (int face = 1; const std::vector<BattleCell>& row : table.rows) {
        grid += fmt::format("\n{}", face++);
        for (const BattleCell& cell : row) grid += '\t' + cell.text();
    }
    return grid;
}

BattleTable withGrid(BattleTable table, const std::string& grid) {
    table.ratios.clear();
    table.rows.clear();
    std::istringstream lines(grid);
    for (std::string line; std::getline(lines, line);) {
        const std::vector<std::string> words = wordsOf(line);
        if (words.empty()) continue;
        if (!table.ratios.empty()) {
            const std::optional<int> face = wholeNumber(words[0]);
            if (face && *face % 10 != (countOf(table.rows) + 1) % 10)
                refuse("The rows must run from 1 to 10, in order.");
            table.rows.emplace_back();
            for (const std::string& word : std::span(words).subspan(face ? 1 : 0))
                table.rows.back().push_back(BattleCell::parse(word));
            continue;
        }
        for (const std::string& word : words) {
            if (const auto ratio = ratioFrom(word))
                table.ratios.push_back(*ratio);
            else if (!table.ratios.empty())
                refuse(R"("{}" is not a ratio such as "3:2" or "1.5".)", word);
        }
    }
    return table;
}

} // namespace periplus
