#include "core/battle/scruby/rules.h"

#include "core/battle/scruby/rolls.h"
#include "core/dice/set_die.h"

namespace periplus::battle::scruby {

void validate(const Rules& rules) {
    for (const auto& [name, type] : rules.troops) {
        if (!isName(name) || named<ShipClass>(name))
            refuse(R"(scruby.troops cannot have a type called "{}")", name);
        if ((name == "general") != (type.service == Service::General))
            refuse("in scruby.troops, only the general has the service of a general, and he must");
    }
}

Muster musterFor(const Rules& rules, const TroopType& type, const Encounter::Unit& unit,
                 std::string_view title) {
    const Formation& formation = rules.formation;
    Muster muster{.type = type,
                  .perStand = type.service == Service::Horse ? formation.horseStand[type.armour]
                                                             : formation.footStand,
                  .standard = unit.extra.standard.value_or(false)};
    if (type.service == Service::General) return muster;
    if (type.weapon) muster.weapon = rules.weapons[*type.weapon];

    const bool isCatapult = type.service == Service::Catapult;
    if (!unit.figures && !isCatapult) refuse(R"({} needs its number of "figures".)", title);
    muster.figures = unit.figures.value_or(muster.perStand);
    const auto limit = [&](bool applies, int most, std::string_view what) {
        if (applies && (muster.figures < 1 || muster.figures > most))
            refuse("{} has {} figures, but {} may have from 1 to {}.", title, muster.figures, what,
                   most);
    };
    limit(isCatapult, muster.perStand, "a catapult");
    limit(type.armour == Armour::Light, formation.mostLight, "a light unit");
    limit(true, mostFigures, "a unit");
    muster.frontage = type.drill == Drill::Formed && muster.figures == formation.narrowAt
                          ? formation.narrowRank
                          : formation.rank;
    return muster;
}

Prospect oddsOf(const Rules&, const Duel&) {
    refuse("Scruby is for battles on land, and has no ships. Try `odds volley`.");
}

int throwerOf(const Rules&, const Die& die, int side) {
    if (die.column <= SecondMove) return die.column;
    return die.column == Save ? 1 - side : side;
}

RollTable tableOf(const Rules& rules, const Die& die) {
    const auto table = [&](std::string title, Source source, auto meaningOf) {
        return RollTable::of(std::move(title), rules.asPrinted ? source : Source::House, die.sides,
                             [&](int face) -> std::string {
                                 SetDie shown(face);
                                 return meaningOf(shown);
                             });
    };
    switch (die.column) {
    case Stand:
        return table(die.modifier == 0 ? "A stand's die"
                                       : fmt::format("A stand's die, {:+}", die.modifier),
                     Source::Printed, [&](Dice& shown) {
                         return fmt::format("adds {}", rollStand(rules, die.modifier, shown));
                     });
    case Save:
        return table("A saving throw", Source::Printed, [&](Dice& shown) {
            return rollKill(rules, rules.die - die.modifier, shown) ? "killed" : "saved";
        });
    case Test:
        return table(fmt::format("Morale, taken from {}", die.modifier), Source::Printed,
                     [&](Dice& shown) {
                         return rollMorale(rules, die.modifier, shown) ? "it passes" : "it fails";
                     });
    case Frenzy:
        return table("A war band's fury", Source::House, [&](Dice& shown) {
            return rollBerserk(rules, shown) ? "it goes berserk" : "it keeps its head";
        });
    default:
        return table(die.column == FirstMove ? "The attacker's die for the first move"
                                             : "The defender's die for the first move",
                     Source::House, [](Dice&) { return "the higher goes first"; });
    }
}

} // namespace periplus::battle::scruby
