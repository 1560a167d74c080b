#include "tests/support/arena.h"
#include "tests/support/suite.h"

namespace periplus::test {
namespace {

using battle::Aspect;
using battle::OrderKind;

/// The first ship, at [10, 10], is three hexes from the side of the second.
Arena beamOn() {
    Arena arena("ram-or-die");
    arena.place(0, {10, 10}, Arena::north);
    arena.place(1, {10, 7}, Arena::southEast);
    arena.place(1, {20, 2}, Arena::south);
    return arena;
}

} // namespace

class RamOrDieTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theOddsAreTheCheckValues() {
        const auto& rules = printedRules().ramOrDie;
        QCOMPARE(oddsOf(rules, Crew::Expert, Crew::Ordinary, {}).captures, 7.0 / 12);
        QCOMPARE(oddsOf(rules, Crew::Expert, Crew::Expert, {}).captures, 0.5);
        const auto check = [&](Crew crew, Aspect aspect, std::array<double, 3> wanted) {
            const Crew other = crew == Crew::Expert ? Crew::Ordinary : Crew::Expert;
            const battle::Prospect odds = oddsOf(rules, crew, other, aspect);
            QCOMPARE(odds.sinks, wanted[0]);
            QCOMPARE(odds.captures, wanted[1]);
            QCOMPARE(odds.isCaptured, wanted[2]);
        };
        check(Crew::Expert, Aspect::Side, {2.0 / 3, 7.0 / 36, 5.0 / 36});
        check(Crew::Ordinary, Aspect::Side, {1.0 / 2, 5.0 / 24, 7.0 / 24});
        for (const Aspect end : {Aspect::Bow, Aspect::Stern}) {
            check(Crew::Expert, end, {1.0 / 3, 7.0 / 18, 5.0 / 18});
            check(Crew::Ordinary, end, {1.0 / 6, 25.0 / 72, 35.0 / 72});
        }
    }

    void aShipHasSixPoints() {
        Arena arena = beamOn();
        arena.encounter.sides[1].units[0].hex = {2, 2};
        arena.begin();
        QVERIFY(arena.offers(arena.move(0, {10, 4}, Arena::north)));
        QVERIFY(!arena.offers(arena.move(0, {10, 3}, Arena::north)));
        QVERIFY(arena.offers(arena.move(0, {10, 6}, Arena::northEast)));
        QVERIFY(!arena.offers(arena.move(0, {10, 5}, Arena::northEast)));
        QVERIFY(arena.offers(arena.move(0, {10, 10}, Arena::south)));
        QVERIFY(arena.offers(arena.move(0, {10, 13}, Arena::north)));
        QVERIFY(!arena.offers(arena.move(0, {10, 14}, Arena::north)));
        QVERIFY(arena.give(arena.move(0, {10, 9}, Arena::north)));
        QVERIFY(!arena.give(arena.move(0, {10, 8}, Arena::north)));
    }

    void landAndShipsBlock() {
        Arena arena = beamOn();
        arena.encounter.board = {30, 30, {{{10, 12}}}};
        arena.begin();
        QVERIFY(!arena.offers(arena.move(0, {10, 6}, Arena::north)));
        QVERIFY(!arena.offers(arena.move(0, {10, 13}, Arena::north)));
    }

    void aRamNeedsARunOfThree() {
        Arena arena = beamOn();
        arena.encounter.sides[0].units[0].hex = {10, 9};
        arena.encounter.board = {30, 30, {{{10, 10}}}};
        arena.begin();
        QVERIFY(!arena.offers(arena.move(0, {10, 8}, Arena::north, 1)));
        arena.encounter.board = {30, 30}; // so that it can back off a hex first
        arena.begin();
        QVERIFY(arena.offers(arena.move(0, {10, 8}, Arena::north, 1)));
    }

    void aRammerThatSinksTakesTheHex() {
        Arena arena = beamOn();
        arena.begin();
        QVERIFY(arena.give(arena.move(0, {10, 8}, Arena::north, 1)));
        arena.finish({4});
        QCOMPARE(arena.fateOf(1), UnitFate::Sunk);
        QCOMPARE(arena.hexOf(0), (Hex{10, 7}));
        QCOMPARE(arena.field().mover, 1);
    }

    void aRammerThatMissesMustBoardAndTheLoserIsAHulk() {
        Arena arena = beamOn();
        arena.begin();
        arena.give(arena.move(0, {10, 8}, Arena::north, 1));
        arena.finish({3, 2, 2, 1, 5});
        QCOMPARE(arena.fateOf(0), UnitFate::Captured);
        QVERIFY(arena.field()[0].onBoard && arena.hexOf(0) == (Hex{10, 8}));
        QVERIFY(arena.field().verdict == Verdict::Second);
    }

    void ordinaryCrewsMoveFirstAndExpertsWinTies() {
        Arena arena = beamOn();
        arena.encounter.sides[0].units[0].hex = {10, 8};
        arena.encounter.sides[0].units[0].crew = Crew::Expert;
        arena.begin();
        QCOMPARE(arena.field().mover, 1);
        arena.finish();
        QVERIFY(arena.give(arena.attack(OrderKind::Board, 1, 0), {4, 4}));
        QCOMPARE(arena.fateOf(1), UnitFate::Captured);
    }

    void anAttackOnAShipAlreadyGoneLapses() {
        Arena arena("ram-or-die");
        arena.place(0, {10, 10}, Arena::north);
        arena.place(0, {10, 4}, Arena::south);
        arena.place(1, {10, 7}, Arena::southEast);
        arena.begin();
        arena.give(arena.move(0, {10, 8}, Arena::north, 2));
        arena.give(arena.move(1, {10, 6}, Arena::south, 2));
        arena.finish({6});
        QCOMPARE(arena.hexOf(1), (Hex{10, 6}));
        QVERIFY(arena.field().verdict == Verdict::First);
    }

    void tenQuietTurnsGoToTheSideThatLostTheSmallerShare() {
        Arena arena = beamOn();
        arena.begin();
        for (int bound = 0; bound < 20; ++bound) {
            QVERIFY(!arena.field().verdict);
            arena.finish();
        }
        QVERIFY(arena.field().verdict == Verdict::Draw);
        arena.begin();
        arena.give(arena.move(0, {10, 8}, Arena::north, 1));
        arena.finish({6});
        for (int bound = 0; bound < 21; ++bound) arena.finish();
        QVERIFY(arena.field().verdict == Verdict::First);
    }

    void aSideThatConcedesSavesWhatItHas() {
        Arena arena = beamOn();
        arena.begin();
        arena.give({OrderKind::Concede});
        QCOMPARE(arena.fight->result().verdict, Verdict::Second);
        QCOMPARE(arena.fight->result().fateOf(1), UnitFate::Survived);
    }
};

PERIPLUS_SUITE(RamOrDieTest)

} // namespace periplus::test

#include "ram_or_die_test.moc"
