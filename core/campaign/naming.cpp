#include "core/campaign/naming.h"

#include "core/base/algorithm.h"
#include "core/campaign/politics.h"

#include <array>
#include <set>

namespace periplus {
namespace {

std::string numbered(std::string name, int number) {
    static constexpr std::array<std::pair<int, std::string_view>, 13> numerals{{{1000, "M"},
                                                                                {900, "CM"},
                                                                                {500, "D"},
                                                                                {400, "CD"},
                                                                                {100, "C"},
                                                                                {90, "XC"},
                                                                                {50, "L"},
                                                                                {40, "XL"},
                                                                                {10, "X"},
                                                                                {9, "IX"},
                                                                                {5, "V"},
                                                                                {4, "IV"},
                                                                                {1, "I"}}};
    if (number == 1) return name;
    name += ' ';
    for (const auto& [value, letters] : numerals)
        for (; number >= value; number -= value) name += letters;
    return name;
}

const Triban& nearestCity(const Map& map, const Campaign& state, KingdomId kingdom, TribanId near) {
    return *std::ranges::min_element(map, {}, [&](const Triban& triban) {
        return std::pair(ownerOf(state, triban.id) != kingdom,
                         distance(triban.centre, map[near].centre));
    });
}

template <class Row>
std::string unusedName(const Table<Row>& table, std::string name, const Triban& city) {
    if (const auto gap = name.find("{}"); gap != std::string::npos) name.replace(gap, 2, city.name);
    std::set<std::string_view> taken;
    for (const Row& row : table)
        if (row.name.starts_with(name)) taken.insert(row.name);
    int number = 1;
    while (taken.contains(numbered(name, number))) ++number;
    return numbered(name, number);
}

} // namespace

std::string nextShipName(const Names& names, Kingdom& kingdom) {
    const int place = kingdom.shipsNamed++;
    const auto list = std::ranges::find(names.lists, kingdom.people, &NameList::people);
    if (list == names.lists.end() || list->ships.empty()) return numbered(kingdom.name, place + 1);
    const int length = countOf(list->ships);
    return numbered(list->ships[place % length], place / length + 1);
}

// Kingdoms of one people start at different places in its list.
std::string nextLeaderName(const Names& names, Kingdom& kingdom) {
    constexpr int stagger = 17;
    const int place = kingdom.leadersNamed++;
    const auto list = std::ranges::find(names.lists, kingdom.people, &NameList::people);
    if (list == names.lists.end() || list->leaders.empty())
        return numbered("Lord of " + kingdom.name, place + 1);
    const int length = countOf(list->leaders);
    return numbered(list->leaders[(place % length + stagger * kingdom.id.value) % length],
                    place / length + 1);
}

std::string newKingdomName(const Campaign& state, const std::string& name) {
    return unusedName(state.kingdoms, name, {});
}

std::string newFleetName(const World& world, const Campaign& state, std::string_view pattern,
                         KingdomId kingdom, TribanId near) {
    return unusedName(state.fleets, std::string(pattern),
                      nearestCity(world.map, state, kingdom, near));
}

std::string newArmyName(const World& world, const Campaign& state, KingdomId kingdom,
                        TribanId near) {
    return unusedName(state.armies, world.names.army, nearestCity(world.map, state, kingdom, near));
}

} // namespace periplus
