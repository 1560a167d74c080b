#pragma once

// When chance events fall, and of what kind.

#include "core/campaign/turn.h"
#include "core/dice/cards.h"

namespace periplus {

inline bool isOmen(PlayingCard card) {
    return card.rank() <= PlayingCard::ace;
}

/// The end of winter. In a decade's ninth year the next decade's events are drawn, and each year
/// the kinds of next year's are diced.
void readOmens(const Turn& turn);

/// The start of winter: this year's events and attacks, and the nomads' and the border wars' year.
void fulfilOmens(const Turn& turn);

/// The settled states that have land beside a Triban.
std::vector<KingdomId> statesBeside(const Map& map, const Campaign& state, TribanId land);

} // namespace periplus
