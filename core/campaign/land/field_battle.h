#pragma once

#include "core/campaign/battle_table.h"
#include "core/campaign/objection.h"
#include "core/campaign/turn.h"

#include <map>

namespace periplus {

/// The armies that fight together. The first has the best leader.
struct Host {
    KingdomId kingdom;
    std::vector<ArmyId> armies;
    LeaderId leader;
    int units = 0;
    int militia = 0;
};

struct FieldBattle {
    TribanId land;
    std::array<Host, 2> sides; ///< the attacker first
};

/// Those that make a state's largest army up to its field strength. They do not cross the sea.
int militiaOf(const Rules& rules, const Campaign& state, const Army& army);
Host hostOf(const Rules& rules, const Campaign& state, std::vector<ArmyId> armies);
/// The armies there that are at war with the kingdom, if there are any.
std::optional<Host> enemiesAt(const Rules& rules, const Campaign& state, KingdomId kingdom,
                              TribanId land);

/// The units of a host that can be brought to one battle.
struct Turnout {
    int regulars = 0;
    int militia = 0;
};

Turnout turnoutOf(const Rules& rules, const Host& host);
Combatant combatantOf(const Rules& rules, const Campaign& state, const Host& host);
Combatants combatantsOf(const Rules& rules, const Campaign& state, const FieldBattle& battle);
Tally rollLandBattle(const Rules& rules, const Combatants& sides, Dice& dice);

/// The next meeting of armies that have not fought in this season, if it is time for it.
std::optional<FieldBattle> waitingFieldBattle(const Rules& rules, const Campaign& state);

using UnitLosses = std::map<ArmyId, int>;

/// The one way in which a land battle, however it was fought, changes the campaign. `sequels` are
/// told after its news.
void applyLosses(const Turn& turn, const FieldBattle& battle, Verdict verdict,
                 const UnitLosses& losses, const std::vector<Event>& sequels = {});

/// Each side's armies share its losses in turn, the last first.
void applyTally(const Turn& turn, const FieldBattle& battle, const Tally& tally);

} // namespace periplus
