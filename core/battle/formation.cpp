#include "core/battle/formation.h"

#include "core/base/algorithm.h"

#include <tuple>

namespace periplus::battle {
namespace {

/// Twice the dot product, so that it stays whole.
int along(Axial a, Axial b) {
    return 2 * (a.across * b.across + a.down * b.down) + a.across * b.down + a.down * b.across;
}

} // namespace

int moveTogether(Fight& fight, const Order& lead, std::span<const int> units,
                 const Umpire& umpire) {
    const Field& field = fight.field();
    const auto at = [&](Cell cell) { return Axial::of(field.board().hexOf(cell)); };
    const Axial shift = at(lead.cell) - at(field[lead.unit].cell);
    const int turn = turned(lead.facing, -field[lead.unit].facing);
    std::vector<int> order(units.begin(), units.end());
    std::ranges::stable_sort(order, std::greater(),
                             [&](int unit) { return along(at(field[unit].cell), shift); });

    int moved = 0;
    std::vector<Option> options;
    for (const int unit : order) {
        fight.listOptions(unit, options);
        std::erase_if(options,
                      [](const Option& option) { return option.order.kind != OrderKind::Move; });
        if (options.empty()) continue;
        const Option nearest = std::ranges::min(options, {}, [&](const Option& option) {
            const Axial miss = at(option.order.cell) - at(field[unit].cell) - shift;
            return std::tuple(option.order.facing != turned(field[unit].facing, turn),
                              along(miss, miss), option.cost);
        });
        moved += fight.give(nearest.order, umpire) ? 1 : 0;
    }
    return moved;
}

std::vector<int> lineOf(const Field& field, int unit) {
    std::vector<int> line{unit};
    for (std::size_t next = 0; next != line.size();) {
        const Unit& member = field[line[next++]];
        for (int way = 0; way < directions; ++way) {
            const int other = field.enemyAt(member.cell + field.board().step(way), 1 - member.side);
            if (other >= 0 && field[other].facing == member.facing && !contains(line, other))
                line.push_back(other);
        }
    }
    return line;
}

} // namespace periplus::battle
