#include "core/campaign/sea/battle_table.h"

#include "core/base/algorithm.h"
#include "core/campaign/forces.h"

namespace periplus {

namespace {

Combatants combatantsOf(const SeaBattleRules& rules, const Navies& navies) {
    const auto of = [&](const Navy& navy) {
        return Combatant{navyValue(rules, navy.ships, navy.leader), navy.ships};
    };
    return {of(navies[0]), of(navies[1])};
}

} // namespace

Matchup matchUp(const SeaBattleRules& rules, const Navies& navies) {
    return matchUp(rules, combatantsOf(rules, navies));
}

Tally rollSeaBattle(const SeaBattleRules& rules, const Navies& navies, Dice& dice) {
    return rollOnTable(rules, {RollKind::SeaBattle, RollKind::VictorLosses},
                       combatantsOf(rules, navies), dice);
}

} // namespace periplus
