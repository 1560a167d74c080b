#pragma once

#include "core/base/reflect.h"

namespace periplus {

/// What happens in a battle on hexes. data/phrases.toml has the words for each. The endings come
/// last.
PERIPLUS_DEFINE_LONG_ENUM(CombatEvent,
                          (Joined, MovesFirst, Initiative, Rammed, RamMissed, RammerSunk, WreckSunk,
                           Grappled, Boarded, BoardersRepelled, StillFighting, CastOff, ShotMissed,
                           FirePutOut, Burnt, NewRound, Burst, BurstHeld, Spent, Eased, BackedOars,
                           Holed, Glanced, GrappleFailed, CutFree, StillHeld, Battered, Ignited,
                           Swept, FireSpread, FireOut, Crossed, Blows, StoodFast, WentBack, Yielded,
                           Deserted, Foundering, Foundered),
                          (Volley, Melee, FreeThrow, WentBerserk, KeptTheirHeads, Held, Fled,
                           CutDown, Rallied, RanOn, LeftTheField, Conceded, Broke, Annihilated,
                           Outlasted, Stalemate, MutualRuin))

/// Whether the event puts its target out of the fight.
constexpr bool endsTarget(CombatEvent kind) {
    using enum CombatEvent;
    return kind == Rammed || kind == Boarded || kind == Burnt || kind == CutDown;
}

/// Whether it puts its own unit out of the fight. The target, if there is one, is the cause.
constexpr bool endsUnit(CombatEvent kind) {
    using enum CombatEvent;
    return kind == RammerSunk || kind == BoardersRepelled || kind == Yielded || kind == Deserted ||
           kind == Foundered || kind == Fled;
}

constexpr bool isShot(CombatEvent kind) {
    using enum CombatEvent;
    return kind == ShotMissed || kind == FirePutOut || kind == Burnt || kind == Battered ||
           kind == Ignited || kind == Swept || kind == Volley;
}

} // namespace periplus
