#pragma once

// How states begin and end.

#include "core/campaign/turn.h"

namespace periplus {

/// A state that is seated at a Triban, with nothing yet. One that ended there rises again. None, at
/// the limit of kingdoms. It has the people of `like`.
KingdomId foundState(const Turn& turn, TribanId seat, Origin origin, KingdomId like);

/// Its forces are lost, and its wars and debts are forgotten. Any conqueror takes its ruler.
void endState(const Turn& turn, KingdomId kingdom, KingdomId conqueror = {});

/// The Triban's row. One that has never had an owner has its values diced.
Holding& survey(const Turn& turn, TribanId land);

/// Ends each band of invaders or nomads that has no army left, or no war.
void disbandHordes(const Turn& turn);

} // namespace periplus
