#include "core/battle/galley/odds.h"

#include "core/dice/chain.h"

namespace periplus::battle::galley {
namespace {

/// What a round of melee does to one deck.
struct Fortune {
    double wipedOut = 0;
    double fails = 0;
    double holds = 0;
    double dead = 0;
};

Fortune fortuneOf(const Rules& rules, const Deck& deck, const Company& strikers, int modifier) {
    const Fit& fit = deck.fit;
    const Company& company = deck.company;
    const auto blowBy = [&](bool marine) {
        return [&, marine](Company struck, Dice& dice) {
            Harm harm;
            rollBlow(rules, marine, modifier, fit, struck, harm, dice);
            return struck;
        };
    };
    Chain byMarines(company, blowBy(true));
    for (int man = 0; man < strikers.marines; ++man) byMarines.step();
    Chain byAll(byMarines, blowBy(false));
    for (int man = 0; man < strikers.sailors; ++man) byAll.step();

    std::map<int, double> survivors;
    byAll.forEach([&](const Company& left, double chance) { survivors[left.men()] += chance; });
    Fortune fortune;
    for (const auto& entry : survivors) {
        const int men = entry.first;
        fortune.dead += entry.second * (company.men() - men);
        forEachOutcome(
            [&](Dice& dice) {
                Nerve nerve = deck.nerve.began > 0 ? deck.nerve : Nerve{company.men()};
                if (men == 0) return &Fortune::wipedOut;
                return rollNerve(rules, fit, men, nerve, dice).value_or(true) ? &Fortune::holds
                                                                              : &Fortune::fails;
            },
            [&](double Fortune::*outcome, double chance) {
                fortune.*outcome += entry.second * chance;
            });
    }
    return fortune;
}

} // namespace

double chanceToHit(const Rules& rules, int modifier) {
    return meanOf([&](Dice& dice) { return rollHit(rules, Shot, modifier, dice); });
}

double chanceToHold(const Rules& rules, int moraleModifier) {
    return meanOf([&](Dice& dice) { return rollMorale(rules, MeleeMorale, moraleModifier, dice); });
}

// The mean is the sum, over the rounds, of the chance that it is still going.
double meanBurst(const Rules& rules, int modifier) {
    Chain chain(std::optional(Stroke{}), [&](std::optional<Stroke> stroke, Dice& dice) {
        return stroke && rollBurst(rules, *stroke, modifier, dice) ? stroke : std::nullopt;
    });
    double mean = 0;
    for (double going = 1; going > 0; mean += going) {
        chain.step();
        going = 0;
        chain.forEach([&](const std::optional<Stroke>& stroke, double chance) {
            going += stroke ? chance : 0;
        });
    }
    return mean;
}

Prospect oddsOfRam(const Rules& rules, const Fit& rammer, const Fit& target, int hullPoints) {
    Prospect odds;
    forEachOutcome([&](Dice& dice) { return rollRam(rules, rammer, target, dice); },
                   [&](int damage, double chance) {
                       odds.strikes += damage > 0 ? chance : 0;
                       odds.sinks += damage >= hullPoints && hullPoints > 0 ? chance : 0;
                       odds.damage += chance * std::min(damage, hullPoints);
                   });
    return odds;
}

double meanDead(const Rules& rules, const Deck& deck, const Company& strikers, int modifier) {
    return fortuneOf(rules, deck, strikers, modifier).dead;
}

Prospect oddsOfBoarding(const Rules& rules, const Deck& boarder, const Deck& defender) {
    const Fortune ours =
        fortuneOf(rules, boarder, defender.company, blowModifier(rules, defender.fit, false, true));
    const Fortune theirs =
        fortuneOf(rules, defender, boarder.company, blowModifier(rules, boarder.fit, true, false));
    return {.captures = (1 - ours.wipedOut) * theirs.wipedOut + ours.holds * theirs.fails,
            .isCaptured = ours.wipedOut,
            .kills = theirs.dead,
            .dead = ours.dead};
}

Prospect oddsOf(const Rules& rules, const Duel& duel) {
    if (duel.supports > 0)
        refuse("Under Galley each ship attacks for itself, so there are no supports.");
    const auto fitOf = [&](std::string_view role, const std::string& name) {
        return fitOut(rules, {.class_ = nameOf(lookUp<ShipClass>(role, name))});
    };
    const Fit attacker = fitOf("Under Galley, the attacker", duel.attacker);
    const Fit target = fitOf("Under Galley, the target", duel.target);
    if (duel.kind == OrderKind::Ram)
        return oddsOfRam(rules, attacker, target, target.type.hullPoints);
    return oddsOfBoarding(rules, {attacker, {attacker.marines, attacker.sailors}},
                          {target, {target.marines, target.sailors}});
}

} // namespace periplus::battle::galley
