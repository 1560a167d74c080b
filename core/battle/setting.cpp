#include "core/battle/setting.h"

#include "core/base/algorithm.h"
#include "core/base/refusal.h"

#include <set>
#include <tuple>

namespace periplus::battle {
namespace {

using Entrant = Setting::Entrant;

/// The fleets face each other from north and south. A coast lies to the west, and a strait narrows
/// between them.
Encounter::Board boardFor(const Encounter& encounter) {
    const int ships =
        std::max(countOf(encounter.sides[0].units), countOf(encounter.sides[1].units));
    const int water = std::clamp(ships + 10, 22, 44);
    const int shore = encounter.locale == Locale::Open ? 0 : 3;
    const int ranks = divideRoundingUp(ships, water - 8);
    Encounter::Board board{water + 2 * shore, openingGap + 4 * ranks + 10};
    for (int row = 0; row < board.height && shore > 0; ++row) {
        constexpr std::array bays{0, 0, 1, 1, 1, 0, -1, -1, 0, 1, 0};
        const int fromMiddle = std::abs(2 * row - board.height + 1) / 2;
        const int neck = std::max(7, water / 4);
        const int cape = std::max(0, (water - neck) / 2 - fromMiddle * fromMiddle * water / 100);
        const bool strait = encounter.locale == Locale::Strait;
        const int west = shore + (strait && cape > 0 ? cape : bays.at(row % bays.size()));
        const int east = strait ? shore + (cape > 0 ? cape : bays.at((row + 5) % bays.size())) : 0;
        for (int column = 0; column < board.width; ++column)
            if (column < west || column >= board.width - east)
                board.terrain.push_back({{column, row}});
    }
    return board;
}

void checkBoard(const Encounter::Board& board) {
    if (std::min(board.width, board.height) < 1 ||
        std::max(board.width, board.height) > widestBoard)
        refuse("A board may be from 1 to {} hexes each way, but this is {} by {}.", widestBoard,
               board.width, board.height);
    for (const auto& [hex, is] : board.terrain)
        if (hex.column < 0 || hex.column >= board.width || hex.row < 0 || hex.row >= board.height)
            refuse("The terrain at [{}, {}] is off the board.", hex.column, hex.row);
}

std::string titleOf(const Encounter::Unit& unit) {
    return fmt::format("{} (unit {})", unit.name, unit.id);
}

std::vector<Entrant> entrantsOf(const Encounter::Side& side, int number) {
    if (side.units.empty() || countOf(side.units) > mostUnits)
        refuse("A hex battle takes from 1 to {} units a side, but {} has {}.", mostUnits, side.name,
               side.units.size());
    std::vector<Entrant> entrants;
    for (const Encounter::Unit& unit : side.units) {
        const std::optional<ShipClass> shipClass = named<ShipClass>(unit.class_);
        if (!shipClass)
            refuse(R"({} has the unknown class "{}". The nearest is "{}".)", titleOf(unit),
                   unit.class_, nearestWord(unit.class_, namesOf<ShipClass>()));
        const int facing = unit.facing.value_or(number == 0 ? 3 : 0);
        if (facing < 0 || facing >= directions)
            refuse("{} needs a facing from 0 to 5.", titleOf(unit));
        entrants.push_back({unit, number, *shipClass, 0, facing});
    }
    const auto flagships = std::ranges::count(side.units, true, &Encounter::Unit::flagship);
    if (flagships > 1) refuse("{} has more than one flagship.", side.name);
    if (flagships == 0 && side.leader)
        std::ranges::max_element(entrants, {}, &Entrant::shipClass)->unit.flagship = true;
    return entrants;
}

void placeAsGiven(Setting& setting, std::vector<const Entrant*>& taken) {
    std::set<int> ids;
    for (Entrant& entrant : setting.entrants) {
        const Encounter::Unit& unit = entrant.unit;
        if (!ids.insert(unit.id).second) refuse("{} repeats the id {}.", unit.name, unit.id);
        if (!unit.hex) continue;
        const std::string at = fmt::format("[{}, {}]", unit.hex->column, unit.hex->row);
        if (!setting.board.has(*unit.hex)) refuse("{} is off the board, at {}.", titleOf(unit), at);
        entrant.cell = setting.board.cellOf(*unit.hex);
        if (!setting.board.isWater(entrant.cell))
            refuse("{} is on land, at {}.", titleOf(unit), at);
        if (const Entrant* other = std::exchange(taken[entrant.cell], &entrant))
            refuse("{} and {} are in one hex, {}.", titleOf(other->unit), titleOf(unit), at);
    }
}

/// In line abreast with the flagship and the heavy ships in the centre, and further ranks behind.
void deploy(Setting& setting, int side, std::vector<const Entrant*>& taken) {
    const Board& board = setting.board;
    const int front = (board.height() - 1 + (side == 0 ? -1 : 1) * (openingGap + 1)) / 2;
    const auto isClear = [&](Cell cell) {
        return std::ranges::all_of(std::array{0, 1, 2, 3, 4, 5},
                                   [&](int way) { return board.isWater(cell + board.step(way)); });
    };
    std::vector<Cell> cells = board.waters();
    std::erase_if(cells, [&](Cell cell) { return taken[cell] != nullptr; });
    std::ranges::stable_sort(cells, {}, [&](Cell cell) {
        const Hex hex = board.hexOf(cell);
        const int behind = side == 0 ? front - hex.row : hex.row - front;
        return std::tuple(behind<0, !isClear(cell), behind> 0 && behind % 2 != 0, std::abs(behind),
                          std::abs(2 * hex.column - board.width() + 1));
    });
    std::vector<Entrant*> waiting;
    for (Entrant& entrant : setting.entrants)
        if (entrant.side == side && !entrant.unit.hex) waiting.push_back(&entrant);
    std::ranges::stable_sort(waiting, std::greater(), [](const Entrant* entrant) {
        return std::pair(entrant->unit.flagship, entrant->shipClass);
    });
    if (waiting.size() > cells.size())
        refuse("The board has too little water for the ships of {}.",
               setting.encounter.sides[side].name);
    for (std::size_t i = 0; i < waiting.size(); ++i)
        taken[waiting[i]->cell = cells[i]] = waiting[i];
}

} // namespace

int Setting::numberOf(int id) const {
    const auto found = std::ranges::find(entrants, id, [](const Entrant& e) { return e.unit.id; });
    return found == entrants.end() ? -1 : static_cast<int>(found - entrants.begin());
}

std::shared_ptr<const Setting> prepare(const Encounter& encounter) {
    std::vector<Entrant> entrants = entrantsOf(encounter.sides[0], 0);
    std::ranges::move(entrantsOf(encounter.sides[1], 1), std::back_inserter(entrants));
    const Encounter::Board plan = encounter.board ? *encounter.board : boardFor(encounter);
    checkBoard(plan);
    auto setting = std::make_shared<Setting>(Setting{encounter, Board(plan), std::move(entrants)});
    std::vector<const Entrant*> taken(setting->board.cells());
    placeAsGiven(*setting, taken);
    for (const int side : {0, 1}) deploy(*setting, side, taken);
    return setting;
}

} // namespace periplus::battle
