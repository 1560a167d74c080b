#pragma once

#include "core/base/reflect.h"

namespace periplus {

/// What happens in a battle on hexes. data/phrases.toml has the words for each.
BOOST_DEFINE_ENUM_CLASS(CombatEvent, Joined, MovesFirst, Initiative, Rammed, RamMissed, RammerSunk,
                        WreckSunk, Grappled, Boarded, BoardersRepelled, StillFighting, CastOff,
                        ShotMissed, FirePutOut, Burnt, Conceded, Broke, Annihilated, Outlasted,
                        Stalemate)

} // namespace periplus
