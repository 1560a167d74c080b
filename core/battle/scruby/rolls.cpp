#include "core/battle/scruby/rolls.h"

#include "core/base/algorithm.h"
#include "core/dice/every_outcome.h"

namespace periplus::battle::scruby {
namespace {

template <class Rule>
Distribution distributionOf(Rule rule) {
    Distribution counts;
    forEachOutcome(rule, [&](int count, double chance) { counts.add(count, chance); });
    return counts;
}

} // namespace

Throw Throw::by(int figures, int perStand) {
    const int stands = divideRoundingUp(figures, perStand);
    return {stands, stands * perStand - figures};
}

int savedOn(const Rules& rules, Armour armour, std::optional<Weapon> weapon) {
    if (weapon)
        if (const auto& against = rules.weapons[*weapon].savedOn) return *against;
    return rules.fighting.savesOn[armour];
}

void Throw::enterWoods(const Rules& rules) {
    const int fewer = divideRoundingUp(dice, rules.fighting.woodsDivide);
    if (std::exchange(dice, fewer) > fewer) shortfall = 0;
}

int rollFirstSide(const Rules& rules, Dice& dice) {
    return dice.contest({RollKind::Scruby, rules.die, FirstMove},
                        {RollKind::Scruby, rules.die, SecondMove})
               ? 0
               : 1;
}

int rollStand(const Rules& rules, int modifier, Dice& dice) {
    return std::max(0, dice.face({RollKind::Scruby, rules.die, Stand, modifier}) + modifier);
}

// The die's modifier is how far the save is from needing the highest face.
bool rollKill(const Rules& rules, int savedOn, Dice& dice) {
    return !dice.reaches({RollKind::Scruby, rules.die, Save, rules.die - savedOn}, rules.die);
}

Harm rollThrow(const Rules& rules, const Throw& made, Dice& dice) {
    int pips = 0;
    for (int die = 0; die < made.dice; ++die) pips += rollStand(rules, made.modifierOf(die), dice);
    Harm harm{pips / rules.fighting.pipsPerHit};
    for (int hit = 0; hit < harm.hits; ++hit)
        harm.dead += rollKill(rules, made.savedOn, dice) ? made.times : 0;
    return harm;
}

bool rollMorale(const Rules& rules, int modifiedBase, Dice& dice) {
    const int left = modifiedBase - dice.face({RollKind::Scruby, rules.die, Test, modifiedBase});
    return left > 0 || (left == 0 && !rules.morale.zeroRouts);
}

bool rollBerserk(const Rules& rules, Dice& dice) {
    return dice.check(RollKind::Scruby, rules.fighting.berserk, Frenzy);
}

Distribution killsOf(const Rules& rules, const Throw& made) {
    Distribution pips = Distribution::certain(0);
    for (int die = 0; die < made.dice; ++die)
        pips = pips.plus(distributionOf(
            [&](Dice& dice) { return rollStand(rules, made.modifierOf(die), dice); }));
    const Distribution ofOneHit = distributionOf(
        [&](Dice& dice) { return rollKill(rules, made.savedOn, dice) ? made.times : 0; });
    Distribution kills;
    Distribution ofHits = Distribution::certain(0);
    for (int total = 0; total < pips.size(); ++total) {
        if (total > 0 && total % rules.fighting.pipsPerHit == 0) ofHits = ofHits.plus(ofOneHit);
        for (int dead = 0; dead < ofHits.size(); ++dead)
            kills.add(dead, pips[total] * ofHits[dead]);
    }
    return kills;
}

} // namespace periplus::battle::scruby
