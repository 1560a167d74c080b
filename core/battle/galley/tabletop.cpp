#include "core/battle/galley/odds.h"
#include "core/dice/every_outcome.h"

namespace periplus::battle::galley {
namespace {

using fmt::format;
using std::to_string;

std::string gangsText(const std::vector<Gang>& gangs) {
    std::vector<std::string> parts;
    for (const auto& [men, rounds] : gangs)
        parts.push_back(format("{} rounds with {} men", rounds.value, men.value));
    return listed(parts, "or");
}

Passage weaponsOf(const Rules& rules) {
    const Shooting& shooting = rules.shooting;
    Passage passage{
        "Shooting",
        format("A D{} hits on {} + AC, with {} at medium range, {} at long, {} for veterans and {} "
               "for sailors at an engine. Its top face always hits, and a 1 never does. "
               "Only engines harm a hull, and a hit there also kills the men struck, from the "
               "rowers. Any weapon may aim at the deck, or at the top bank of rowers (AC {}). "
               "Hulls block all but onagers. Nobody shoots into a melee.",
               rules.attackDie.value, rules.hitsOn.value, plusText(shooting.mediumRange),
               plusText(shooting.longRange), plusText(rules.veterans), plusText(shooting.sailors),
               shooting.rowerArmour.value),
        {{"Weapon", "Hexes", "Damage", "Men struck"}}};
    const auto add = [&](const std::string& name, const MissileType& type,
                         const std::string& strikes) {
        passage.table.push_back(
            {capitalised(name),
             format("{} / {} / {}", type.short_.value, type.medium.value, type.long_.value),
             type.damage.text(), strikes});
    };
    for (const Engine engine : valuesOf<Engine>()) {
        const EngineType& type = rules.engines[engine];
        add(wordFor(engine) + (type.nearest > 0 ? format(", from {}", type.nearest.value) : ""),
            type, type.strikes.text());
    }
    for (const Missile missile : valuesOf<Missile>())
        add(wordFor(missile), rules.missiles[missile], "1");
    return passage;
}

Passage marinesOf(const Rules& rules) {
    Passage passage{"Men",
                    format("A marine has {} hit points, and a sailor or rower {} (house rule). "
                           "Sailors have AC {}. Marines fall first, and a wound stays on one man.",
                           rules.closing.marineLife.value, rules.closing.sailorLife.value,
                           rules.closing.sailorArmour.value),
                    {{"Marines", "AC", "Morale"}}};
    for (const Marines type : valuesOf<Marines>())
        passage.table.push_back({capitalised(wordFor(type)), to_string(rules.marines[type].armour),
                                 plusText(rules.marines[type].morale)});
    return passage;
}

std::vector<Passage> referenceOf(const Rules& rules) {
    const Rowing& rowing = rules.rowing;
    const Closing& closing = rules.closing;
    return {
        {"The round", format("Each captain throws a D{}, and the highest acts first. A ship rows, "
                             "rams or grapples, and shoots. Melee, fire and sinking end the round. "
                             "A test of morale is {}, and fails on {} or less.",
                             rules.initiativeDie.value, rules.morale.text(), rules.failsOn.value)},
        {"Rowing",
         format("Up to {} hexes, or its burst, and never astern. Take off the shares of hull and "
                "of rowers lost. A burst is free for {} rounds; then test in each, at {} more each "
                "time. A crew that fails makes {} less than sustained for {} rounds. "
                "A pause of {} rounds ends a burst (house rule). A ship turns a hexside as often "
                "as its sheet says. A still ship may take a round to back oars, turn in every "
                "round after, and take one more to go ahead.",
                rowing.sustained.value, rowing.freeBurst.text(), plusText(rowing.eachTest),
                rowing.tired.value, rowing.recovery.text(), rowing.rest.text())},
        weaponsOf(rules),
        {"Engines", format("Fore and aft are single lines of hexes, and all else is a broadside. "
                           "An engine shoots once in {}. An onager's pitch does {}, and again "
                           "every {} rounds until it is put out, which takes {}.",
                           gangsText(rules.shooting.reloading), rules.shooting.pitch.text(),
                           rules.shooting.burnsEvery.value, gangsText(rules.shooting.dousing))},
        {"Ramming",
         format("At a speed of {} or more, bow on, a D{} hits on {} + AC, for the ship's ram dice "
                "× {}. At 0 hull points a ship cannot row or work engines, and sinks in {} rounds.",
                closing.ramSpeed.value, rules.attackDie.value, closing.ramHitsOn.value,
                closing.ramTimes.value, rules.sinking.text())},
        {"Boarding",
         format("Neighbours grapple on {}, and cut free on {}, or at once if both wish. Boarders "
                "have {} to hit and to AC as they cross. All strike at once, marines for {} and "
                "sailors for {}. "
                "A deck tests at its first death and at half lost, or once at {} for both. "
                "Boarders that fail go back, and defenders yield. An empty deck is taken.",
                facesText(closing.grapples), facesText(closing.cutsFree),
                plusText(closing.crossing), closing.marineBlow.text(), closing.sailorBlow.text(),
                plusText(closing.bothTests))},
        marinesOf(rules),
        {"The end (house rule)",
         format("The last side with a ship that can fight wins. After {} rounds with no harm done, "
                "the side that has lost the smaller share of hull wins.",
                rules.stalemateRounds.value)}};
}

Question armourQuestion(int usual) {
    return Question::number("Target's AC", usual, Shift::least, Shift::most);
}

Procedure amountOf(std::string name, const Amount& amount, Throw column, std::string_view unit) {
    return {std::move(name),
            {},
            [=](Answers, Dice& dice) { return format("{} {}", roll(amount, column, dice), unit); },
            [=](Answers) {
                return format("{}: {:.1f} {} on average.", amount.text(), amount.mean(), unit);
            }};
}

/// The answers are the weapon, how many, the range, the AC and any other modifier.
Procedure volleyOf(std::string name, const Rules& rules, Question weapon,
                   const std::vector<EngineType>& types, int armour) {
    const auto modifierOf = [rules, types](Answers given) {
        const EngineType& type = types[given[0]];
        const std::optional<int> modifier =
            given[2] < type.nearest ? std::nullopt : rangeModifier(rules, type, given[2]);
        if (!modifier)
            refuse("That weapon reaches from {} to {} hexes.", type.nearest.value,
                   type.long_.value);
        return *modifier - given[3] + given[4];
    };
    return {
        std::move(name),
        {std::move(weapon), Question::number("How many", 3, 1, 500),
         Question::number("Range", types[0].nearest > 0 ? types[0].nearest.value : 1, 0, 100),
         armourQuestion(armour), Question::number("Other modifiers", 0, Shift::least, Shift::most)},
        [=](Answers given, Dice& dice) {
            std::vector<std::string> hits;
            for (int shot = 0; shot < given[1]; ++shot) {
                if (!rollHit(rules, Shot, modifierOf(given), dice)) continue;
                hits.push_back(to_string(roll(types[given[0]].damage, Damage, dice)));
                if (const int men = roll(types[given[0]].strikes, Struck, dice); men > 1)
                    hits.back() += format(" on {} men", men);
            }
            return hits.empty()
                       ? "No hits"
                       : format("{}, for {}", counted(static_cast<int>(hits.size()), "hit", "hits"),
                                listed(hits));
        },
        [=](Answers given) {
            const double chance = chanceToHit(rules, modifierOf(given));
            return format("Each hits {}. On average, {:.1f} damage in all.", percent(chance),
                          given[1] * chance * types[given[0]].damage.mean());
        }};
}

Procedure meleeOf(const Rules& rules) {
    const auto modifierOf = [rules](Answers given) {
        return blowModifier(rules, {}, given[5] == 1, given[5] == 2);
    };
    const auto fitOf = [rules](Answers given) {
        return Fit{.marineType = rules.marines[Marines(given[2])]};
    };
    return {"Melee, one deck's blows",
            {Question::number("Its marines", 20, 0, 500),
             Question::number("Its sailors", 15, 0, 200),
             Question::choice("Enemy marines", Marines::LightInfantry),
             Question::number("How many", 20, 0, 500),
             Question::number("Enemy sailors", 15, 0, 200),
             {"Crossing now", {"Neither", "This deck", "The enemy"}}},
            [=](Answers given, Dice& dice) {
                Company foe{given[3], given[4]};
                Harm harm;
                for (int man = 0; man < given[0] + given[1]; ++man)
                    rollBlow(rules, man < given[0], modifierOf(given), fitOf(given), foe, harm,
                             dice);
                return format("{} dead, which leaves {} and {}", harm.dead,
                              counted(foe.marines, "marine", "marines"),
                              counted(foe.sailors, "sailor", "sailors"));
            },
            [=](Answers given) {
                const Fit fit = fitOf(given);
                return format("{:.1f} dead on average.",
                              meanDead(rules, {fit, {given[3], given[4]}}, {given[0], given[1]},
                                       modifierOf(given)));
            }};
}

std::vector<Procedure> proceduresOf(const Rules& rules) {
    std::vector<EngineType> engines(rules.engines.values.begin(), rules.engines.values.end());
    Question engine = Question::choice("Engine", Engine::Onager);
    engine.choices.emplace_back("Onager, with pitch");
    engines.emplace_back(rules.engines[Engine::Onager]).damage = rules.shooting.pitch;
    std::vector<EngineType> missiles;
    for (const MissileType& type : rules.missiles.values)
        missiles.push_back({type, {}, {.plus = 1}});
    const auto check = [](std::string name, Chance chance, Throw column, const char* yes,
                          const char* no) {
        return Procedure{std::move(name), {}, [=](Answers, Dice& dice) {
                             return dice.check(RollKind::Galley, chance, column) ? yes : no;
                         }};
    };
    const auto test = [&](std::string name, Throw column, int usual) {
        return Procedure{std::move(name),
                         {Question::number("All modifiers", usual, Shift::least, Shift::most)},
                         [rules, column](Answers given, Dice& dice) {
                             return rollMorale(rules, column, given[0], dice) ? "They hold"
                                                                              : "They fail";
                         }};
    };
    return {volleyOf("Engines", rules, engine, engines, rules.hulls[Hull::Standard].armour),
            volleyOf("Marines' missiles", rules, Question::choice("Missile", Missile::Javelin),
                     missiles, rules.marines[Marines::LightInfantry].armour),
            {"Ram",
             {Question::choice("Rammer", Rate::Trireme),
              Question::choice("Target's hull", Hull::Standard)},
             [rules](Answers given, Dice& dice) {
                 const int damage = rollRam(rules, {rules.ships[Rate(given[0])]},
                                            {.hull = rules.hulls[Hull(given[1])]}, dice);
                 return damage == 0 ? "It glances off" : format("{} hull points", damage);
             }},
            check("Grapple", rules.closing.grapples, Grapple, "The hooks hold", "They fall short"),
            check("Cut free", rules.closing.cutsFree, Cut, "It is free", "It is still held"),
            meleeOf(rules),
            test("Morale in a melee", MeleeMorale, rules.marines[Marines::LightInfantry].morale),
            amountOf("Begin a burst", rules.rowing.freeBurst, FreeBurst, "free rounds"),
            test("Keep up a burst", RowersMorale, rules.rowing.morale[Crew::Ordinary]),
            amountOf("Recover from a burst", rules.rowing.recovery, Recovery, "rounds"),
            amountOf("Rest after a burst", rules.rowing.rest, Rest, "rounds"),
            amountOf("Fire", rules.shooting.pitch, Damage, "hull points"),
            amountOf("Sinking", rules.sinking, Sinking, "rounds"),
            amountOf("Initiative", {1, rules.initiativeDie}, FirstInitiative, "for initiative")};
}

} // namespace

Tabletop tabletopOf(const Rules& rules) {
    return {"a draft by “The Dark”, for Adventurer Conqueror King",
            0,
            referenceOf(rules),
            proceduresOf(rules),
            {"Shoot whatever is loaded at the nearest deck.",
             "Burst only to ram, or to come alongside.",
             "Join any melee within reach. Otherwise, board only with the more men."}};
}

} // namespace periplus::battle::galley
