#include "core/battle/deployment.h"

#include "core/base/algorithm.h"
#include "core/base/refusal.h"
#include "core/battle/boards.h"

#include <tuple>
#include <utility>

namespace periplus::battle {
namespace {

using Entrant = Setting::Entrant;
using Taken = std::vector<const Entrant*>;

constexpr int lines = 3;

void placeAsGiven(Setting& setting, Taken& taken) {
    for (Entrant& entrant : setting.entrants) {
        const Encounter::Unit& unit = entrant.unit;
        if (!unit.hex) continue;
        const std::string at = fmt::format("[{}, {}]", unit.hex->column, unit.hex->row);
        if (!setting.board.has(*unit.hex)) refuse("{} is off the board, at {}.", titleOf(unit), at);
        entrant.cell = setting.board.cellOf(*unit.hex);
        if (const Terrain ground = setting.board.terrain(entrant.cell); !entrant.mayEnter(ground))
            refuse("{} is {} {}, at {}.", titleOf(unit), entrant.troops ? "in" : "on",
                   nameOf(ground), at);
        if (const Entrant* other = std::exchange(taken[entrant.cell], &entrant))
            refuse("{} and {} are in one hex, {}.", titleOf(other->unit), titleOf(unit), at);
    }
}

/// Ships and skirmishers are in the first line, and the general is behind the second.
int lineOf(const Entrant& entrant) {
    const std::optional<TroopType>& type = entrant.troops;
    if (type && type->service == Service::General) return 2;
    return type && (type->isMounted() || type->drill != Drill::Loose) ? 1 : 0;
}

/// The flagship and the heavy ships have the centre. On land the horse has the wings, and catapults
/// the ends of the screen.
auto precedenceOf(const Entrant& entrant) {
    const TroopType type = entrant.troops.value_or(TroopType{});
    return std::tuple(entrant.unit.flagship, entrant.shipClass, type.service == Service::Foot,
                      type.armour, type.morale.value);
}

/// Abreast, with further ranks behind if there is no room.
void drawUp(Setting& setting, int side, int line, Taken& taken) {
    std::vector<Entrant*> waiting;
    for (Entrant& entrant : setting.entrants)
        if (entrant.side == side && !entrant.unit.hex && lineOf(entrant) == line)
            waiting.push_back(&entrant);
    if (waiting.empty()) return;
    std::ranges::stable_sort(waiting, std::greater(),
                             [](const Entrant* entrant) { return precedenceOf(*entrant); });

    const Board& board = setting.board;
    const int front = (board.height() - 1 + (side == 0 ? -1 : 1) * (openingGap + 1 + 4 * line)) / 2;
    const auto isClear = [&](Cell cell) {
        return std::ranges::all_of(std::array{0, 1, 2, 3, 4, 5}, [&](int way) {
            return board.isPassable(cell + board.step(way));
        });
    };
    std::vector<Cell> cells = board.passable();
    std::erase_if(cells, [&](Cell cell) {
        return taken[cell] != nullptr || board.terrain(cell) == Terrain::Marsh;
    });
    std::ranges::stable_sort(cells, {}, [&](Cell cell) {
        const Hex hex = board.hexOf(cell);
        const int behind = side == 0 ? front - hex.row : hex.row - front;
        const bool isAhead = behind < 0;
        return std::tuple(isAhead, !isClear(cell), behind % 2 == 1, std::abs(behind),
                          std::abs(2 * hex.column - board.width() + 1));
    });
    if (waiting.size() > cells.size())
        refuse("The board has too little {} of {}.",
               setting.element == Element::Sea ? "water for the ships"
                                               : "firm ground for the troops",
               setting.encounter.sides[side].name);
    for (std::size_t i = 0; i < waiting.size(); ++i)
        taken[waiting[i]->cell = cells[i]] = waiting[i];
}

} // namespace

void deploy(Setting& setting) {
    Taken taken(setting.board.cells());
    placeAsGiven(setting, taken);
    for (const int side : {0, 1})
        for (int line = 0; line < lines; ++line) drawUp(setting, side, line, taken);
}

} // namespace periplus::battle
