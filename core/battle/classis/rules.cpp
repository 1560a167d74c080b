#include "core/battle/classis/rules.h"

#include "core/base/algorithm.h"
#include "core/base/refusal.h"
#include "core/dice/every_outcome.h"

namespace periplus::battle::classis {
namespace {

enum Throw {
    AttackerFirst,
    DefenderFirst,
    Initiative,
    Ignite,
    Quench,
    Rammer,
    Rammed,
    Boarder,
    Boarded
};

int total(const Rules& rules, Throw which, int factor, Dice& dice) {
    return factor + dice.face({RollKind::Classis, rules.die, which, factor});
}

Clash boardingBetween(const Rules& rules, int attacker, int defender) {
    if (defender * rules.captureRatio <= attacker) return Clash::AttackerWins;
    return attacker * rules.captureRatio <= defender ? Clash::DefenderWins : Clash::Neither;
}

template <class Roll>
Prospect oddsOfClash(Roll roll, double Prospect::*wins, double Prospect::*loses) {
    Prospect odds;
    forEachOutcome(roll, [&](Clash clash, double chance) {
        if (clash != Clash::Neither) odds.*(clash == Clash::AttackerWins ? wins : loses) += chance;
    });
    return odds;
}

} // namespace

const ShipRules& Rules::operator[](ShipClass shipClass) const {
    if (shipClass <= ShipClass::Bireme) return bireme;
    if (shipClass == ShipClass::Trireme) return trireme;
    return shipClass == ShipClass::Corvus ? corvus : quinquereme;
}

int rollFirstSide(const Rules& rules, Dice& dice) {
    return dice.contest({RollKind::Classis, rules.die, AttackerFirst},
                        {RollKind::Classis, rules.die, DefenderFirst})
               ? 0
               : 1;
}

int rollInitiative(const Rules& rules, int ships, Dice& dice) {
    int points = 0;
    for (int die = 0; die < divideRoundingUp(ships, rules.shipsPerDie); ++die)
        points += total(rules, Initiative, 0, dice);
    return points;
}

Shot rollShot(const Rules& rules, Dice& dice) {
    if (!dice.check(RollKind::Classis, rules.weapon().ignites, Ignite)) return Shot::Missed;
    return dice.check(RollKind::Classis, rules.quenched, Quench) ? Shot::PutOut : Shot::Burnt;
}

int rammingFactor(const Rules& rules, int cf, Aspect aspect, int supports) {
    return cf + (aspect == Aspect::Bow ? 0 : rules.flank.value) + supports * rules.support;
}

Clash rollRam(const Rules& rules, int rammer, int target, Aspect aspect, Dice& dice) {
    const int ours = total(rules, Rammer, rammer, dice);
    const int theirs = total(rules, Rammed, target, dice);
    if (ours > theirs) return Clash::AttackerWins;
    return ours < theirs && aspect == Aspect::Bow ? Clash::DefenderWins : Clash::Neither;
}

Clash rollBoarding(const Rules& rules, int attacker, int defender, Dice& dice) {
    const int ours = total(rules, Boarder, attacker, dice);
    return boardingBetween(rules, ours, total(rules, Boarded, defender, dice));
}

bool canBoardingEnd(const Rules& rules, int attacker, int defender) {
    return boardingBetween(rules, attacker + rules.die, defender + 1) != Clash::Neither ||
           boardingBetween(rules, attacker + 1, defender + rules.die) != Clash::Neither;
}

Prospect oddsOfShot(const Rules& rules) {
    Prospect odds;
    forEachOutcome(
        [&](Dice& dice) { return rollShot(rules, dice); },
        [&](Shot shot, double chance) { odds.burns += shot == Shot::Burnt ? chance : 0; });
    return odds;
}

Prospect oddsOfRam(const Rules& rules, int rammer, int target, Aspect aspect) {
    return oddsOfClash([&](Dice& dice) { return rollRam(rules, rammer, target, aspect, dice); },
                       &Prospect::sinks, &Prospect::isSunk);
}

Prospect oddsOfBoarding(const Rules& rules, int attacker, int defender) {
    return oddsOfClash([&](Dice& dice) { return rollBoarding(rules, attacker, defender, dice); },
                       &Prospect::captures, &Prospect::isCaptured);
}

Prospect oddsOf(const Rules& rules, const Duel& duel) {
    const int attacker = rules[lookUp<ShipClass>("Under CLASSIS, the attacker", duel.attacker)].cf;
    const int target = rules[lookUp<ShipClass>("Under CLASSIS, the target", duel.target)].cf;
    if (duel.kind == OrderKind::Board)
        return oddsOfBoarding(rules, attacker + duel.supports * rules.support, target);
    return oddsOfRam(rules, rammingFactor(rules, attacker, duel.aspect, duel.supports), target,
                     duel.aspect);
}

int throwerOf(const Rules&, const Die& die, int side) {
    if (die.column <= DefenderFirst) return die.column == AttackerFirst ? 0 : 1;
    return die.column == Quench || die.column == Rammed || die.column == Boarded ? 1 - side : side;
}

RollTable tableOf(const Rules& rules, const Die& die) {
    static constexpr std::array titles{"The attacker's die for the first bound",
                                       "The defender's die for the first bound",
                                       "Initiative points",
                                       "A shot",
                                       "Fighting the fire",
                                       "The rammer's die",
                                       "The rammed ship's die",
                                       "The boarder's die",
                                       "The defender's die"};
    const std::string title = titles.at(die.column);
    const Source printed = die.column <= DefenderFirst ? Source::Reading : Source::Printed;
    return RollTable::of(
        die.column >= Rammer ? fmt::format("{}, +{}", title, die.modifier) : title,
        rules.asPrinted ? printed : Source::House, die.sides, [&](int face) -> std::string {
            switch (die.column) {
            case AttackerFirst:
            case DefenderFirst: return "the higher goes first";
            case Initiative: return counted(face, "point", "points");
            case Ignite:
                return rules.weapon().ignites.includes(face) ? "it starts a fire" : "a miss";
            case Quench: return rules.quenched.includes(face) ? "put out" : "the ship is burnt";
            default: return fmt::format("a total of {}", face + die.modifier);
            }
        });
}

} // namespace periplus::battle::classis
