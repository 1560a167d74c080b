#include "core/base/algorithm.h"
#include "tests/support/arena.h"
#include "tests/support/suite.h"

namespace periplus::test {
namespace {

using battle::Aspect;
using battle::OrderKind;
namespace classis = battle::classis;

/// One ship of each side, in one column, and three more enemies far off.
Arena duel(const std::string& ours, const std::string& theirs, int apart, int theirFacing) {
    Arena arena("classis");
    arena.place(0, {10, 20}, Arena::north, ours);
    arena.place(1, {10, 20 - apart}, theirFacing, theirs);
    for (const int column : {24, 26, 28}) arena.place(1, {column, 2}, Arena::south, "quinquereme");
    return arena;
}

/// The first side moves first, with so many points.
std::vector<int> opening(int points) {
    return {6, 1, points};
}

/// The verdict after a bound in which nothing happens, with so many of each side's ships gone. Each
/// side has five biremes and four quinqueremes: CF 30, or 31 with an admiral in the last.
std::optional<Verdict> afterLosing(std::array<std::vector<int>, 2> gone, bool admiral) {
    Arena arena("classis");
    for (const int side : {0, 1})
        for (int ship = 0; ship < 9; ++ship)
            arena
                .place(side, {2 * ship, side == 0 ? 0 : 29},
                       side == 0 ? Arena::north : Arena::south, ship < 5 ? "bireme" : "quinquereme")
                .flagship = admiral && ship == 8;
    arena.begin({6, 1, 1, 1});
    battle::Field field = arena.field();
    for (const int side : {0, 1})
        for (const int ship : gone[side]) field.lose(9 * side + ship, UnitFate::Sunk, false);
    arena.fight->restore(field, arena.fight->marks());
    SeededDice dice(0);
    arena.fight->give({OrderKind::Finish}, {dice});
    return arena.field().verdict;
}

} // namespace

class ClassisTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theOddsAreTheCheckValues() {
        classis::Rules rules = printedRules().classis;
        const std::array sunk{1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 36};
        for (int lead = -4; lead <= 6; ++lead)
            QCOMPARE(oddsOfRam(rules, 6 + lead, 6, Aspect::Side).sinks, sunk.at(lead + 4) / 36.0);
        for (const auto& [ours, theirs, captures, isCaptured] :
             {std::array{2, 2, 4, 4}, {3, 2, 6, 1}, {4, 3, 4, 0}, {5, 3, 6, 0}, {5, 5, 0, 0}}) {
            QCOMPARE(oddsOfBoarding(rules, ours, theirs).captures, captures / 36.0);
            QCOMPARE(oddsOfBoarding(rules, ours, theirs).isCaptured, isCaptured / 36.0);
        }
        QVERIFY(!canBoardingEnd(rules, 5, 5) && !canBoardingEnd(rules, 7, 6));
        QCOMPARE(oddsOfShot(rules).burns, 2.0 / 9);
        rules.useGreekFire = true;
        QCOMPARE(oddsOfShot(rules).burns, 4.0 / 9);
    }

    void aFleetBreaksAtAThirdOrItsAdmiralIfItHasLostTheMore() {
        QVERIFY(!afterLosing({{{0, 1, 5}, {}}}, false));
        QVERIFY(afterLosing({{{5, 6}, {}}}, false) == Verdict::Second);
        QVERIFY(!afterLosing({{{5, 6}, {5, 6}}}, false));
        QVERIFY(!afterLosing({{{}, {5, 6}}}, true));
        QVERIFY(afterLosing({{{}, {0, 1, 2, 5}}}, true) == Verdict::First);
        QVERIFY(afterLosing({{{8}, {5}}}, true) == Verdict::Second);
        QVERIFY(!afterLosing({{{8}, {0, 5}}}, true));
    }

    void aShipLeftAloneRunsItsFullMove() {
        for (const auto& [type, move] :
             {std::pair("bireme", 5), {"trireme", 4}, {"corvus", 4}, {"quinquereme", 3}}) {
            Arena arena = duel(type, "trireme", 15, Arena::south);
            arena.begin(opening(1));
            QVERIFY(arena.fight->intentOf(0) == arena.move(0, {10, 20 - move}, Arena::north));
            arena.finish({1});
            QCOMPARE(arena.hexOf(0), (Hex{10, 20 - move}));
        }
    }

    void slowingAndWheelingCostAPointEach() {
        Arena arena = duel("trireme", "trireme", 15, Arena::south);
        arena.begin(opening(3));
        QCOMPARE(arena.costOf(arena.move(0, {10, 16}, Arena::north)), 0);
        QCOMPARE(arena.costOf(arena.move(0, {10, 19}, Arena::north)), 3);
        QCOMPARE(arena.costOf(arena.move(0, {10, 20}, Arena::north)), -1);
        QCOMPARE(arena.costOf(arena.move(0, {12, 17}, Arena::northEast)), 1);
        QCOMPARE(arena.costOf(arena.move(0, {12, 18}, Arena::northEast)), 2);
    }

    void aShipStopsShortOfLandForNothingAndMayPivot() {
        Arena arena = duel("trireme", "trireme", 15, Arena::south);
        arena.encounter.board = {30, 30, {{{10, 16}}}};
        arena.begin(opening(1));
        QCOMPARE(arena.costOf(arena.move(0, {10, 17}, Arena::north)), 0);
        QCOMPARE(arena.costOf(arena.move(0, {10, 17}, Arena::northEast)), 1);
    }

    void aBurntShipStaysAndTheFireMayBePutOut() {
        for (const auto& [quench, fate] :
             {std::pair(4, UnitFate::Burnt), {5, UnitFate::Survived}}) {
            Arena arena = duel("quinquereme", "bireme", 8, Arena::south);
            arena.begin(opening(1));
            arena.finish();
            QVERIFY(arena.give(arena.attack(OrderKind::Shoot, 0, 1), {5, quench}));
            QVERIFY(arena.fateOf(1) == fate && arena.field()[1].onBoard);
        }
        Arena tooFar = duel("quinquereme", "bireme", 9, Arena::south);
        tooFar.begin(opening(1));
        tooFar.finish({1});
        QCOMPARE(tooFar.field().mover, 1);
    }

    void aFlankRamAddsTwoAndTheRammerAdvances() {
        Arena arena = duel("trireme", "trireme", 3, Arena::southEast);
        arena.begin(opening(1));
        arena.finish({3, 4, 1});
        QCOMPARE(arena.fateOf(1), UnitFate::Sunk);
        QCOMPARE(arena.hexOf(0), (Hex{10, 17}));
    }

    void bowToBowTheLowerSinksWhicheverItIs() {
        Arena arena = duel("trireme", "trireme", 3, Arena::south);
        arena.begin(opening(1));
        arena.finish({3, 4});
        QCOMPARE(arena.fateOf(0), UnitFate::Sunk);
        QCOMPARE(arena.hexOf(1), (Hex{10, 18}));
    }

    void aFailedRamBoardsAndHalfOrLessIsCaptured() {
        Arena taken = duel("trireme", "trireme", 3, Arena::southEast);
        taken.begin(opening(1));
        taken.finish({1, 6, 5, 1, 1}); // 8 against 4
        QVERIFY(taken.fateOf(1) == UnitFate::Captured && !taken.field()[1].onBoard);
        Arena held = duel("trireme", "trireme", 3, Arena::southEast);
        held.begin(opening(1));
        held.finish({1, 6, 6, 2, 1}); // 9 against 5
        QCOMPARE(held.fateOf(1), UnitFate::Survived);
        QVERIFY(!held.fight->intentOf(1)); // locked, so it will not run on
    }

    void onlyTheFasterShipMayRecoil() {
        for (const auto& [type, cost] : {std::pair("bireme", 1), {"trireme", -1}}) {
            Arena arena = duel("trireme", type, 3, Arena::south);
            const int tie = cost > 0 ? 4 : 3;
            arena.begin(opening(1));
            arena.finish({3, tie, 3, 3, 2});
            QCOMPARE(arena.costOf(arena.move(1, {10, 16}, Arena::south)), cost);
        }
    }
};

PERIPLUS_SUITE(ClassisTest)

} // namespace periplus::test

#include "classis_test.moc"
