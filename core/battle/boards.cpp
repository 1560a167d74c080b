#include "core/battle/boards.h"

#include "core/base/algorithm.h"
#include "core/dice/stream.h"

#include <map>

namespace periplus::battle {
namespace {

/// A coast lies to the west, and a strait narrows between the fleets.
Encounter::Board seaFor(Locale locale, int ships) {
    const bool strait = locale == Locale::Strait;
    const int water = std::clamp(ships + 10, 22, 44);
    const int shore = strait || locale == Locale::Coast ? 3 : 0;
    const int ranks = divideRoundingUp(ships, water - 8);
    Encounter::Board board{water + 2 * shore, openingGap + 4 * ranks + 10};
    for (int row = 0; row < board.height && shore > 0; ++row) {
        constexpr std::array bays{0, 0, 1, 1, 1, 0, -1, -1, 0, 1, 0};
        const int fromMiddle = std::abs(2 * row - board.height + 1) / 2;
        const int neck = std::max(7, water / 4);
        const int cape = std::max(0, (water - neck) / 2 - fromMiddle * fromMiddle * water / 100);
        const int west = shore + (strait && cape > 0 ? cape : bays.at(row % bays.size()));
        const int east = strait ? shore + (cape > 0 ? cape : bays.at((row + 5) % bays.size())) : 0;
        for (int column = 0; column < board.width; ++column)
            if (column < west || column >= board.width - east)
                board.terrain.push_back({{column, row}});
    }
    return board;
}

std::vector<Terrain> featuresOf(Locale locale) {
    using enum Terrain;
    switch (locale) {
    case Locale::Forest: return {Hill, Marsh, Woods, Woods, Woods, Woods, Woods, Woods, Woods};
    case Locale::Desert: return {Hill, Hill};
    case Locale::Mountain: return {Woods, Woods, Hill, Hill, Hill, Hill, Hill, Hill, Hill, Hill};
    default: return {Marsh, Woods, Hill, Hill};
    }
}

/// The battle's name is the seed, so that a place has the same field each time it is fought over.
Encounter::Board fieldFor(const Encounter& encounter, int units) {
    const int width = std::clamp(units + 14, 26, 60);
    Encounter::Board board{width, openingGap + 4 * divideRoundingUp(units, width - 8) + 12};
    Stream lots(static_cast<std::int64_t>(hashOf(encounter.name)), Purpose::Lots);
    std::map<Hex, Terrain> ground;
    for (const Terrain feature : featuresOf(encounter.locale)) {
        // Each is a few overlapping discs, along a line that wanders east. Marsh keeps to a flank.
        Hex centre{lots.below(feature == Terrain::Marsh ? 2 : width - 4), 0};
        centre.row = 4 + lots.below(board.height - 8);
        for (int discs = 2 + lots.below(3); discs > 0; --discs) {
            const int radius = 1 + int{lots.below(3) == 0};
            for (int column = 0; column < board.width; ++column)
                for (int row = 0; row < board.height; ++row)
                    if (distance(centre, {column, row}) <= radius) ground[{column, row}] = feature;
            ++centre.column;
            centre.row += lots.below(3) - 1;
        }
    }
    for (const auto& [hex, is] : ground) board.terrain.push_back({hex, is});
    return board;
}

} // namespace

Encounter::Board boardFor(const Encounter& encounter, Element element) {
    const int most = std::max(countOf(encounter.sides[0].units), countOf(encounter.sides[1].units));
    return element == Element::Sea ? seaFor(encounter.locale, most) : fieldFor(encounter, most);
}

} // namespace periplus::battle
