#include "core/base/algorithm.h"
#include "core/battle/scruby/rolls.h"

namespace periplus::battle::scruby {
namespace {

using fmt::format;

Passage moraleOf(const Rules& rules) {
    const Morale& morale = rules.morale;
    Passage passage{
        "Morale",
        format("A unit under {}% tests at the end of a turn in which it lost a figure{}. Take a "
               "D{} from its morale: {} routs. Whoever lost more tests first, and if it routs its "
               "opponent is excused, and has a free throw.",
               morale.testsUnder.value,
               morale.testWhenShaken
                   ? ", and so does one struck in flank or rear, or whose neighbour has routed"
                   : "",
               rules.die.value, morale.zeroRouts ? "zero or less" : "below zero"),
        {{"If", "Add"}, {"At full strength", plusText(morale.fullStrength)}}};
    const auto add = [&](const std::string& name, int value) {
        if (value != 0) passage.table.push_back({name, plusText(value)});
    };
    for (const auto& [under, modifier] : morale.weakened)
        add(format("Under {}% (the worst only)", under.value), modifier);
    for (const Sector sector : valuesOf<Sector>())
        add("Attacked on the " + wordFor(sector), morale.attacked[sector]);
    add("On higher ground", morale.higherGround);
    add(format("General within {} inches", morale.generalWithin.value), morale.general);
    add(format("Standard within {} inches", morale.standardWithin.value), morale.standard);
    add("A flanking neighbour has routed", morale.neighbourRouted);
    return passage;
}

Passage weaponsOf(const Rules& rules) {
    Passage passage{"Shooting",
                    "A unit shoots once a turn, into its front, never into a melee or through "
                    "friends. Javelins may be thrown in mid-move, and a catapult moves or shoots. "
                    "On contact, the longer range shoots first.",
                    {{"Weapon", "Inches", "On contact"}}};
    for (const Weapon weapon : valuesOf<Weapon>()) {
        const WeaponType& type = rules.weapons[weapon];
        std::string contact = type.onContact == OnContact::IfCharged
                                  ? format("if charged {} in", rules.marching.charge.value)
                                  : wordFor(type.onContact);
        if (type.once) contact += "; once";
        if (type.ranks > 1) contact += format("; {} ranks", type.ranks.value);
        if (type.savedOn) contact += format("; saved on {}", type.savedOn->value);
        passage.table.push_back(
            {capitalised(wordFor(weapon)), std::to_string(type.range), contact});
    }
    return passage;
}

std::vector<Passage> referenceOf(const Rules& rules) {
    const Marching& marching = rules.marching;
    const Fighting& fighting = rules.fighting;
    const Formation& formation = rules.formation;
    Passage combat{"Combat",
                   format("Throw a D{} for each stand that fights, less 1 for each figure missing "
                          "from the last. Every {} pips are a hit, which the target saves or loses "
                          "a figure. A stand of foot is {} figures.",
                          rules.die.value, fighting.pipsPerHit.value, formation.footStand.value),
                   {{"Armour", "Saves on", "Horse to a stand"}}};
    for (const Armour armour : valuesOf<Armour>())
        combat.table.push_back({capitalised(nameOf(armour)),
                                format("{}+", fighting.savesOn[armour].value),
                                std::to_string(formation.horseStand[armour])});
    return {
        {"The turn (house rule)", "Dice for the first move. Each side moves and shoots. Then come "
                                  "shots on contact, melee, morale and rallying."},
        {"Moving",
         format(
             "Each unit's move is on its roster, with {} inches more once in {} turns. House "
             "rules: formed foot pay {} inches to turn up to 60°; woods and marsh cost {} times as "
             "much; marsh is closed to horse and heavy foot; a faster unit may leave a melee.",
             marching.jog.value, marching.jogEvery.value, marching.turning.value,
             marching.roughTimes.value)},
        combat,
        weaponsOf(rules),
        {"Melee",
         format(
             "Both sides throw at once. Only one rank fights to a flank or the rear, and a unit "
             "with several foes divides its dice. Higher ground adds {} to each die, and woods "
             "divide the dice by {}. "
             "A war band goes berserk on {} when it first comes within a charge (house rule). "
             "Kills then count {} times: both sides' in the first round, and only its own after.",
             fighting.higherGround.value, fighting.woodsDivide.value, facesText(fighting.berserk),
             fighting.berserkTimes.value)},
        moraleOf(rules),
        {"Rout", format("Routers flee at their full move, strike no blows, and save only on {}. "
                        "Horse add {} to each die against routing foot. Out of contact, a router "
                        "rallies by passing a test (house rule).",
                        fighting.routersSaveOn.value, fighting.horseOnRouters.value)},
        {"The end (house rule)",
         format("The last side with a unit standing keeps the field, and a side may withdraw. "
                "After {} turns with no loss, the side that has lost the smaller share wins.",
                rules.stalemateTurns.value)}};
}

Procedure throwOf(const Rules& rules) {
    const auto throwFor = [rules](Answers given) {
        Throw made = Throw::by(given[0], given[1]);
        if (given[6] == 1) made.enterWoods(rules);
        made.savedOn = given[3] == 2
                           ? rules.fighting.routersSaveOn.value
                           : savedOn(rules, Armour(given[2]),
                                     given[3] == 1 ? std::optional(Weapon::Pilum) : std::nullopt);
        made.bonus =
            given[4] * rules.fighting.higherGround + given[5] * rules.fighting.horseOnRouters;
        made.times = given[7] == 1 ? rules.fighting.berserkTimes.value : 1;
        return made;
    };
    return {"Shoot or fight",
            {Question::number("Figures that throw", 20, 1, 200),
             Question::number("To a stand", rules.formation.footStand, 1, 20),
             Question::choice("Target's armour", Armour::Medium),
             {"Target is", {"Standing", "Hit by pila", "In rout"}},
             Question::whether("Melee from higher ground"),
             Question::whether("Horse on routing foot"),
             Question::whether("Melee in woods"),
             Question::whether("Berserk kills")},
            [=](Answers given, Dice& dice) {
                const Harm harm = rollThrow(rules, throwFor(given), dice);
                return format("{}, and {} dead", counted(harm.hits, "hit", "hits"), harm.dead);
            },
            [=](Answers given) {
                return format("{}, and {:.1f} dead on average.",
                              counted(throwFor(given).dice, "die", "dice"),
                              killsOf(rules, throwFor(given)).mean());
            }};
}

} // namespace

Tabletop tabletopOf(const Rules& rules) {
    return {
        "by Jack Scruby, as George Sivess plays him",
        rules.marching.hex,
        referenceOf(rules),
        {throwOf(rules),
         {"Morale or rally",
          {Question::number("Base, with modifiers", 5, Shift::least, Shift::most)},
          [rules](Answers given, Dice& dice) {
              return rollMorale(rules, given[0], dice) ? "It passes" : "It fails";
          }},
         {"A war band's fury",
          {},
          [rules](Answers, Dice& dice) {
              return rollBerserk(rules, dice) ? "It goes berserk" : "It keeps its head";
          }},
         {"First move",
          {},
          [rules](Answers, Dice& dice) {
              return rollFirstSide(rules, dice) == 0 ? "The attacker moves first"
                                                     : "The defender moves first";
          }}},
        {"Shoot with everything before any charge.",
         "The formed foot keep their line, and take any hill in their way.",
         "Charge where you throw the better dice, and work round any enemy who is held in a melee.",
         "Skirmishers keep their distance, and leave a melee that they are losing."}};
}

} // namespace periplus::battle::scruby
