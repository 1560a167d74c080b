#pragma once

// An army's units as figures, for a battle on hexes or on a table, and the way back.

#include "core/campaign/land/field_battle.h"

namespace periplus {

/// One unit in the field.
struct Contingent {
    KingdomId kingdom;
    ArmyId army; ///< none for militia
    Levy levy;
};

/// Each kingdom's units take the troop types of its list in turn. Those past the limit of a battle
/// stay in camp.
std::vector<Contingent> orderOfBattle(const Rules& rules, const Campaign& state, const Host& host);

/// `dead` has each contingent's figures, the attacker's first.
MaybeObjection objectionToDead(const Rules& rules, const Campaign& state, const FieldBattle& battle,
                               Verdict verdict, const std::vector<int>& dead);

/// Some of the dead recover, and the rest are made up into whole units.
void applyDead(const Turn& turn, const FieldBattle& battle, Verdict verdict,
               const std::vector<int>& dead, std::array<std::optional<AdmiralFate>, 2> leaders);

} // namespace periplus
