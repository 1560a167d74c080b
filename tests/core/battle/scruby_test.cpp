#include "core/battle/scruby/battle.h"
#include "core/dice/set_die.h"
#include "tests/support/arena.h"
#include "tests/support/suite.h"

namespace periplus::test {
namespace {

namespace scruby = battle::scruby;
using battle::OrderKind;
using Faces = std::vector<int>;

Faces operator+(Faces first, const Faces& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

const Faces firstMoves{6, 1};

struct Ground : Arena {
    Ground() : Arena("scruby") { encounter.board = {30, 60}; }

    void lay(Hex hex, Terrain is) { patches.push_back({hex, is}); }
    void start(const Faces& more = {}) {
        encounter.board = {30, 60, patches};
        begin(firstMoves + more);
    }
    const scruby::Battle& battle() const { return static_cast<const scruby::Battle&>(*fight); }
    int left(int unit) const { return battle().figuresOf(unit); }
    battle::Order charge(int unit, Hex to, int facing, int target) const {
        return {OrderKind::Charge, unit, field().board().cellOf(to), facing, target};
    }

    /// Both sides hold their fire, and the first moves first in the next turn.
    void endTurn(const Faces& faces = {}) const {
        pass();
        pass(faces + firstMoves);
    }

    int reach(int unit) const {
        int hexes = 0;
        while (offers(move(unit, {hexOf(unit).column, hexOf(unit).row + hexes + 1}, south)))
            ++hexes;
        return hexes;
    }

    /// Ends the turn with every die at one face, and returns what happened.
    std::vector<battle::Combat> endOn(int face) const {
        struct Loaded final : Dice {
            int face(const Die& die) override {
                const int shown = die.column == scruby::SecondMove
                                      ? 7 - always
                                      : (die.column == scruby::Test ? 1 : always);
                rolls.push_back({die.kind, die.sides, die.column, die.modifier, shown});
                return shown;
            }
            int always = 0;
            std::vector<Roll> rolls;
        } dice;
        dice.always = face;
        battle::CombatLog log{dice.rolls};
        for (const int turn = field().turn; field().turn == turn && !field().verdict;)
            fight->give({OrderKind::Pass}, {dice, &log});
        return log.events;
    }

    std::vector<Encounter::Patch> patches;
};

std::vector<battle::Combat> only(std::vector<battle::Combat> events, CombatEvent kind, int unit) {
    std::erase_if(events, [&](const battle::Combat& event) {
        return event.kind != kind || event.unit != unit;
    });
    return events;
}

double meanKills(int figures, Armour armour, std::optional<Weapon> weapon = {}) {
    auto made = scruby::Throw::by(figures, 5);
    made.savedOn = savedOn(printedRules().scruby, armour, weapon);
    return killsOf(printedRules().scruby, made).mean();
}

} // namespace

class ScrubyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theAuthorsExampleReplaysDieForDie() {
        Ground field;
        field.post(0, {10, 11}, Arena::south, "javelin-men", 20);
        field.post(1, {10, 20}, Arena::north, "archers", 20);
        field.lay({10, 20}, Terrain::Hill);
        field.start();
        const auto turn = [&](int row, const Faces& volley) {
            QVERIFY(field.give(field.move(0, {10, row}, Arena::south)));
            field.pass();
            QVERIFY(field.give(field.attack(OrderKind::Shoot, 1, 0), volley));
            field.pass(firstMoves);
        };
        turn(13, Faces{5, 1, 3, 4} + Faces{5, 2, 4, 6, 2, 1});
        QCOMPARE(field.left(0), 16);
        turn(16, Faces{2, 2, 2, 3} + Faces{5, 6, 5, 1});
        QCOMPARE(field.left(0), 15);

        QVERIFY(field.give(field.charge(0, {10, 19}, Arena::south, 1)));
        field.pass();
        const Faces arrows = Faces{3, 3, 3, 3} + Faces{5, 6, 1, 2, 3, 4};
        const Faces javelins = Faces{4, 3, 4} + Faces{1, 2, 5};
        const Faces archersMelee = Faces{1, 4, 3, 2} + Faces{5, 6, 1, 2, 3};
        const Faces javelinMelee = Faces{5, 6, 6} + Faces{6, 1, 2, 3, 4, 5};
        const Faces freeThrow = Faces{2, 5} + Faces{6, 5};
        field.pass(arrows + javelins + archersMelee + javelinMelee + Faces{6} + freeThrow);
        QCOMPARE(std::pair(field.left(0), field.left(1)), std::pair(8, 11));
        QVERIFY(field.battle().band(1).routing && field.field().verdict == Verdict::First);
    }

    void meanKillsAndRecoveriesAreTheCheckValues() {
        QCOMPARE(meanKills(20, Armour::Medium), 9 / 2.0);
        QCOMPARE(meanKills(11, Armour::Light), 35 / 12.0);
        QCOMPARE(meanKills(30, Armour::Heavy, Weapon::Pilum), 205 / 24.0);
        QCOMPARE(printedRules().troops.recovery.of(100, true), 33);
        QCOMPARE(printedRules().troops.recovery.of(100, false), 15);
    }

    void theOddInchCarriesOverAndEveryThirdTurnIsAJog() {
        for (const auto& [type, hexes] : {std::pair("hoplites", std::array{3, 3, 4, 3, 3, 5}),
                                          {"medium-foot", {3, 4, 5, 3, 4, 5}},
                                          {"archers", {4, 4, 5, 4, 4, 6}},
                                          {"light-horse", {8, 8, 9, 8, 8, 10}}}) {
            Ground field;
            field.post(0, {10, 2}, Arena::south, type, 20);
            field.post(1, {25, 58}, Arena::north, "hoplites", 20);
            field.start();
            for (const int expected : hexes) {
                QCOMPARE(field.reach(0), expected);
                field.endTurn();
            }
        }
    }

    void formedFootPayToTurnAndRoughGroundSlows() {
        Ground field;
        field.post(0, {2, 2}, Arena::south, "hoplites", 20);
        field.post(0, {10, 2}, Arena::south, "medium-foot", 20);
        field.post(0, {20, 2}, Arena::south, "light-horse", 20);
        field.post(1, {25, 58}, Arena::north, "hoplites", 20);
        for (const int column : {2, 10, 20}) field.lay({column, 4}, Terrain::Marsh);
        field.start();
        QCOMPARE(field.reach(0), 1);
        QCOMPARE(field.reach(1), 2);
        QCOMPARE(field.reach(2), 1);
        QVERIFY(field.offers(field.move(0, {2, 3}, Arena::northEast)) &&
                !field.offers(field.move(0, {2, 3}, Arena::north)));
        QVERIFY(field.offers(field.move(2, {20, 9}, Arena::north)));
    }

    void ranksFightToTheFrontAndOneToAFlank() {
        for (const auto& [type, figures, facing, dice] :
             {std::tuple("hoplites", 30, Arena::north, 6),
              {"hoplites", 40, Arena::north, 8},
              {"pikemen", 60, Arena::north, 12},
              {"hastati", 30, Arena::north, 3},
              {"hoplites", 40, Arena::south, 4},
              {"heavy-horse", 15, Arena::north, 4}}) {
            Ground field;
            field.post(0, {10, 10}, Arena::south, "nobles", 40);
            field.post(1, {10, 11}, facing, type, figures);
            field.start();
            QCOMPARE(only(field.endOn(4), CombatEvent::Melee, 1).at(0).number, dice);
        }
    }

    void diceAreDividedAmongFoesAndHalvedInWoods() {
        Ground field;
        field.post(0, {10, 10}, Arena::south, "hoplites", 40);
        field.post(1, {10, 11}, Arena::north, "hoplites", 30);
        field.post(1, {10, 9}, Arena::south, "hastati", 30);
        field.lay({10, 9}, Terrain::Woods);
        field.start();
        const auto events = field.endOn(4);
        QCOMPARE(only(events, CombatEvent::Melee, 0).at(0).number, 4);
        QCOMPARE(only(events, CombatEvent::Melee, 0).at(1).number, 2);
        QCOMPARE(only(events, CombatEvent::Melee, 2).at(0).number, 2);
    }

    void pilaAreThrownOnceByTwoRanksAndBeatArmour() {
        Ground field;
        field.post(0, {10, 10}, Arena::south, "hastati", 30);
        field.post(1, {10, 13}, Arena::north, "hoplites", 100);
        field.start();
        QVERIFY(field.give(field.charge(0, {10, 12}, Arena::south, 1)));
        const auto volleys = only(field.endOn(5), CombatEvent::Volley, 0);
        QCOMPARE(std::pair(volleys.at(0).number, volleys.at(0).harm.dead), std::pair(6, 15));
        QVERIFY(!field.battle().isArmed(0));
    }

    void bowsShootOnContactOnlyAtALongCharge() {
        for (const int row : {11, 10}) {
            Ground field;
            field.post(0, {10, row}, Arena::south, "hoplites", 30);
            field.post(1, {10, 13}, Arena::south, "archers", 20);
            field.start();
            field.give(field.charge(0, {10, 12}, Arena::south, 1));
            QCOMPARE(only(field.endOn(6), CombatEvent::Volley, 1).size(), row == 10 ? 1U : 0U);
        }
    }

    void nobodyShootsBehindThroughFriendsOrIntoAMelee() {
        Ground field;
        field.post(0, {10, 10}, Arena::south, "archers", 20);
        field.post(0, {10, 12}, Arena::south, "hoplites", 20);
        field.post(0, {14, 13}, Arena::south, "hoplites", 20);
        for (const Hex hex : {Hex{10, 16}, {10, 6}, {14, 14}, {2, 16}, {6, 14}})
            field.post(1, hex, Arena::north, "hoplites", 20);
        field.start();
        for (int target = 3; target <= 7; ++target)
            QCOMPARE(field.offers(field.attack(OrderKind::Shoot, 0, target)), target == 7);
    }

    void javelinMenThrowInMidMoveAndCatapultsDoNotMoveAndShoot() {
        Ground field;
        field.post(0, {10, 10}, Arena::south, "velites", 20);
        field.post(0, {14, 2}, Arena::south, "light-catapult", 5);
        field.post(1, {10, 14}, Arena::north, "hoplites", 30);
        field.start();
        field.give(field.move(0, {10, 12}, Arena::south));
        QVERIFY(field.give(field.attack(OrderKind::Shoot, 0, 2), {1, 1, 1, 1, 4, 4}));
        QVERIFY(!field.offers(field.move(0, {10, 9}, Arena::south)) &&
                field.give(field.move(0, {10, 10}, Arena::south)));
        QVERIFY(field.offers(field.attack(OrderKind::Shoot, 1, 2)) && field.reach(1) == 2);
        field.give(field.move(1, {14, 3}, Arena::south));
        QVERIFY(!field.offers(field.attack(OrderKind::Shoot, 1, 2)));
    }

    void onlyAFasterUnitLeavesAMelee() {
        for (const char* type : {"medium-foot", "hoplites"}) {
            Ground field;
            field.post(0, {10, 10}, Arena::south, type, 20);
            field.post(1, {10, 11}, Arena::north, "hoplites", 20);
            field.start();
            QCOMPARE(field.offers(field.move(0, {10, 7}, Arena::north)),
                     type == std::string("medium-foot"));
        }
    }

    void berserkersDoubleBothSidesKillsAndThenOnlyTheirOwn() {
        Ground field;
        field.post(0, {10, 10}, Arena::south, "war-band", 100);
        field.post(1, {10, 11}, Arena::north, "medium-foot", 100);
        field.start({6});
        field.endOn(1);
        QCOMPARE(std::pair(field.left(0), field.left(1)), std::pair(96, 96));
        field.endOn(1);
        QCOMPARE(std::pair(field.left(0), field.left(1)), std::pair(94, 92));
    }

    void moraleCountsEveryModifier() {
        // Six of twenty fall, so the base of 6 starts at 5.
        const auto moraleWith = [](int facing, const std::function<void(Ground&)>& change) {
            Ground field;
            field.post(0, {10, 10}, facing, "medium-foot", 20);
            field.post(1, {10, 11}, Arena::north, "nobles", 100);
            change(field);
            field.start();
            return only(field.endOn(3), CombatEvent::Held, 0).at(0).rolls.at(0).modifier;
        };
        const auto plain = [](Ground&) {};
        QCOMPARE(moraleWith(Arena::south, plain), 5);
        QCOMPARE(moraleWith(5, plain), 4);
        QCOMPARE(moraleWith(Arena::northEast, plain), 2);
        QCOMPARE(moraleWith(Arena::north, plain), 1);
        QCOMPARE(moraleWith(Arena::south,
                            [](Ground& field) {
                                field.lay({10, 10}, Terrain::Hill);
                            }),
                 6);
        for (const int away : {7, 8})
            QCOMPARE(moraleWith(Arena::south,
                                [&](Ground& field) {
                                    field.post(0, {10, 10 - away}, 0, "general", 1);
                                }),
                     away == 7 ? 6 : 5);
        for (const int away : {4, 5})
            QCOMPARE(moraleWith(
                         Arena::south,
                         [&](Ground& field) {
                             field.post(0, {10, 10 - away}, 0, "triarii", 30).extra.standard = true;
                         }),
                     away == 4 ? 6 : 5);
    }

    void zeroHoldsUnlessTheOptionSaysOtherwise() {
        scruby::Rules rules = printedRules().scruby;
        SetDie five(5);
        QVERIFY(rollMorale(rules, 5, five) && !rollMorale(rules, 4, five));
        rules.morale.zeroRouts = true;
        QVERIFY(!rollMorale(rules, 5, five));
    }

    void theOptionTestsAUnitThatIsStruckInTheRear() {
        for (const bool option : {false, true}) {
            Ground field;
            field.rules.scruby.morale.testWhenShaken = option;
            field.post(0, {10, 10}, Arena::north, "hoplites", 40);
            field.post(1, {10, 11}, Arena::north, "hoplites", 40);
            field.start();
            const auto tests = only(field.endOn(6), CombatEvent::Held, 0);
            QCOMPARE(tests.size(), option ? 1U : 0U);
            QVERIFY(!option || tests[0].rolls[0].modifier == 7 + 2 - 4);
        }
    }

    void aRouterIsRiddenDownFleesShakesItsNeighbourAndMayRally() {
        for (const int nerve : {1, 6}) {
            Ground field;
            field.post(0, {10, 6}, Arena::south, "militia", 20);
            field.post(0, {11, 5}, Arena::south, "hoplites", 20);
            field.post(1, {10, 7}, Arena::north, "medium-horse", 8);
            field.start();
            // The horse kill six, and then two more with dice of 1 + 2, on which a 5 no longer
            // saves.
            field.endTurn(Faces{6, 6} + Faces(6, 1) + Faces(4, 1) + Faces{6, 6} + Faces{4} +
                          Faces{1, 1} + Faces{5, 5, 6});
            QCOMPARE(std::pair(field.left(0), field.hexOf(0).row), std::pair(12, 2));
            VERIFY_HAS(QString::fromStdString(field.fight->sheetOf(1)[4].value),
                       "-1 neighbour routed");
            field.endTurn({nerve});
            QVERIFY(field.fateOf(0) == (nerve == 1 ? UnitFate::Survived : UnitFate::Fled));
            QCOMPARE(field.fight->result().figuresLost.at(1), 8);
        }
    }

    void unitsThatDoNotBelongAreRefusedByName() {
        const auto attempt = [](const std::string& rules, const std::string& type,
                                std::optional<int> figures) {
            Encounter encounter = mirrored(rules, 2);
            encounter.sides[1].units[1] = {
                .id = 9, .name = "Odd", .class_ = type, .figures = figures};
            beginFight(printedRules(), encounter);
        };
        VERIFY_REFUSED(attempt("galley", "hoplites", 20), "Odd (unit 9) is a land unit");
        VERIFY_REFUSED(attempt("scruby", "trireme", {}), "Odd (unit 9) is a ship");
        VERIFY_REFUSED(attempt("scruby", "archers", 21),
                       "Odd (unit 9) has 21 figures, but a light unit may have from 1 to 20");
        VERIFY_REFUSED(attempt("scruby", "hoplites", {}), "figures");
        VERIFY_REFUSED(attempt("scruby", "hoplite", 20), "The nearest is \"hoplites\"");
    }

    void theFieldIsMadeFromTheTerrain() {
        const auto count = [](Locale locale, Terrain terrain) {
            const auto fight = beginFight(printedRules(), mirrored("scruby", 8, locale));
            const battle::Board& board = fight->field().board();
            return std::ranges::count(board.passable(), terrain,
                                      [&](battle::Cell cell) { return board.terrain(cell); });
        };
        QCOMPARE_GT(count(Locale::Forest, Terrain::Woods), 2 * count(Locale::Open, Terrain::Woods));
        QCOMPARE_GT(count(Locale::Mountain, Terrain::Hill), 2 * count(Locale::Open, Terrain::Hill));
        QCOMPARE(count(Locale::Desert, Terrain::Woods) + count(Locale::Desert, Terrain::Marsh), 0);
    }
};

PERIPLUS_SUITE(ScrubyTest)

} // namespace periplus::test

#include "scruby_test.moc"
