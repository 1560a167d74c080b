#include "core/battle/galley/rolls.h"

namespace periplus::battle::galley {

bool rollMorale(const Rules& rules, Throw column, int modifier, Dice& dice) {
    return dice.sum(RollKind::Galley, rules.morale, column, modifier) + modifier > rules.failsOn;
}

bool rollRamHit(const Rules& rules, int armour, Dice& dice) {
    return dice.reaches({RollKind::Galley, rules.attackDie, Ram, -armour}, rules.closing.ramHitsOn,
                        true);
}

int rollRam(const Rules& rules, const Fit& rammer, const Fit& target, Dice& dice) {
    if (!rollRamHit(rules, target.hull.armour, dice)) return 0;
    return roll(rammer.type.ram, RamDamage, dice) * rules.closing.ramTimes;
}

std::optional<int> roundsFor(const std::vector<Gang>& gangs, int men) {
    for (const Gang& gang : gangs)
        if (men >= gang.men) return gang.rounds;
    return std::nullopt;
}

bool rollBurst(const Rules& rules, Stroke& stroke, int modifier, Dice& dice) {
    if (!stroke.bursting) stroke = {true, roll(rules.rowing.freeBurst, FreeBurst, dice)};
    stroke.rest = 0;
    if (stroke.freeRounds > 0) {
        --stroke.freeRounds;
        return true;
    }
    if (rollMorale(rules, RowersMorale, modifier + stroke.tests++ * rules.rowing.eachTest, dice))
        return true;
    stroke = {.tired = roll(rules.rowing.recovery, Recovery, dice)};
    return false;
}

int ease(const Rules& rules, Stroke& stroke, Dice& dice) {
    if (stroke.tired > 0) --stroke.tired;
    if (!stroke.bursting) return 0;
    const int diced = stroke.rest == 0 ? roll(rules.rowing.rest, Rest, dice) : 0;
    stroke.rest += diced - 1;
    if (stroke.rest <= 0) stroke = {};
    return diced;
}

int speedOf(const Rules& rules, const ShipType& type, int full, int hullPoints, int rowers,
            bool tired) {
    if (hullPoints == 0 || rowers == 0) return 0;
    const auto tenthsLost = [](int left, int whole) {
        return (20 * (whole - left) + whole) / (2 * whole);
    };
    const int tenths =
        10 - tenthsLost(hullPoints, type.hullPoints) - tenthsLost(rowers, type.rowers);
    return std::max(1, (full * tenths + 5) / 10 - (tired ? rules.rowing.tired.value : 0));
}

bool hurt(const Rules& rules, Company& company, int damage) {
    if (company.men() == 0) return false;
    const bool isMarine = company.marines > 0;
    company.wound += damage;
    if (company.wound < (isMarine ? rules.closing.marineLife : rules.closing.sailorLife))
        return false;
    company.wound = 0;
    --(isMarine ? company.marines : company.sailors);
    return true;
}

void rollBlow(const Rules& rules, bool byMarine, int modifier, const Fit& foeFit, Company& foe,
              Harm& harm, Dice& dice) {
    if (foe.men() == 0 || !rollHit(rules, Blow, modifier - foe.armour(rules, foeFit), dice)) return;
    ++harm.hits;
    harm.dead += int{
        hurt(rules, foe,
             roll(byMarine ? rules.closing.marineBlow : rules.closing.sailorBlow, Damage, dice))};
}

std::optional<bool> rollNerve(const Rules& rules, const Fit& fit, int men, Nerve& nerve,
                              Dice& dice) {
    const bool first = men < nerve.began && !std::exchange(nerve.bloodied, true);
    const bool half = 2 * men <= nerve.began && !std::exchange(nerve.halved, true);
    if (!first && !half) return std::nullopt;
    return rollMorale(rules, MeleeMorale,
                      fit.marineType.morale + (first && half ? rules.closing.bothTests.value : 0),
                      dice);
}

} // namespace periplus::battle::galley
