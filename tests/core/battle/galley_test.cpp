#include "core/battle/galley/battle.h"
#include "core/battle/galley/odds.h"
#include "core/battle/galley/shipyard.h"
#include "core/dice/every_outcome.h"
#include "tests/support/arena.h"
#include "tests/support/suite.h"

namespace periplus::test {
namespace {

namespace galley = battle::galley;
using battle::Aim;
using battle::OrderKind;

const galley::Rules& rules() {
    return printedRules().galley;
}

galley::Fit fitOf(const std::string& type, Hull hull = Hull::Standard, const Extra& extra = {}) {
    return fitOut(rules(), {.id = 7, .name = "Argo", .class_ = type, .hull = hull, .extra = extra});
}

std::vector<int> times(int count, int face, const std::vector<int>& then = {}) {
    std::vector<int> faces(count, face);
    faces.insert(faces.end(), then.begin(), then.end());
    return faces;
}

/// One ship a side, and the first always has the initiative.
struct Pair : Arena {
    Pair(const std::string& first, const std::string& second, Hex hex, int facing = south)
        : Arena("galley") {
        encounter.board = {30, 200};
        place(0, {10, 10}, south, first);
        place(1, hex, facing, second);
    }

    Extra& extra(int side) { return encounter.sides[side].units[0].extra; }
    void start() { begin({6, 1}); }
    const galley::Ship& ship(int unit) const {
        return static_cast<const galley::Battle&>(*fight).ship(unit);
    }
    void stay(int unit) const { give(move(unit, hexOf(unit), field()[unit].facing)); }

    /// Both hold their fire, and the second its place. `faces` are for the end of the round.
    void endRound(std::vector<int> faces = {}, const std::vector<int>& resting = {}) const {
        stay(0);
        pass(resting);
        stay(1);
        faces.insert(faces.end(), {6, 1});
        pass(faces);
    }

    battle::Order ahead(int hexes) const { return move(0, {10, hexOf(0).row + hexes}, south); }
    battle::Order shot(Aim aim = Aim::Hull, OrderKind kind = OrderKind::Shoot) const {
        battle::Order order = attack(kind, 0, 1);
        order.aim = aim;
        return order;
    }
};

/// Fore, starboard, aft and port.
std::array<int, 4> arcsOf(const std::string& type) {
    std::array<int, 4> engines{};
    for (const galley::Mount& mount : fitOf(type).mounts)
        for (int bit = 0; bit < 4; ++bit) engines[bit] += mount.bearings >> bit & 1;
    return engines;
}

} // namespace

class GalleyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theAuthorsExampleReplaysDieForDie() {
        Pair sea("octeres", "trireme", {25, 190});
        sea.extra(0).charisma = 14;
        sea.start();
        const std::map<int, std::vector<int>> dice{{1, {2, 3}}, {6, {4, 4}}, {7, {1, 2, 5, 5}}};
        for (int round = 1; round <= 16; ++round) {
            const int row = sea.hexOf(0).row;
            QVERIFY(round <= 7 || !sea.offers(sea.ahead(3)));
            QVERIFY(sea.give(sea.ahead(round <= 7 ? 5 : 2),
                             dice.contains(round) ? dice.at(round) : std::vector<int>()));
            QCOMPARE(sea.hexOf(0).row - row, round <= 6 ? 5 : 2);
            sea.endRound();
        }
        QVERIFY(sea.give(sea.ahead(5), {1, 1}));
    }

    void aBurstLastsAsLongAsTheCheckValuesSay() {
        int modifier = -3;
        for (const double mean : {4.328039, 4.553350, 4.906121, 5.376643, 5.980536})
            QCOMPARE_LT(std::abs(meanBurst(rules(), modifier++) - mean), 1e-6);
    }

    void aPauseEndsABurstOnlyAfterItsRest() {
        Pair sea("trireme", "trireme", {25, 190});
        sea.start();
        sea.give(sea.ahead(5), {1, 1});
        sea.endRound();
        sea.endRound({}, {1, 1});
        QVERIFY(sea.give(sea.ahead(5)) && sea.ship(0).freeRounds == 0);
        sea.endRound();
        sea.endRound({}, {1, 1});
        sea.endRound();
        QVERIFY(sea.give(sea.ahead(5), {3, 3}) && sea.ship(0).freeRounds == 5);
    }

    void enginesAndRamsHitAsTheCheckValuesSay() {
        for (const auto& [range, hits] : {std::pair(5, 5), {10, 3}, {20, 1}})
            QCOMPARE(
                chanceToHit(rules(),
                            rangeModifier(rules(), rules().engines[galley::Engine::Ballista], range)
                                    .value_or(0) -
                                5),
                hits / 20.0);
        QCOMPARE(oddsOfRam(rules(), fitOf("trireme"), fitOf("trireme"), 120).strikes, 6 / 20.0);
        for (const auto& [type, sinks] : {std::pair("trireme", 1.0), {"quadrireme", 5 / 12.0}}) {
            const galley::Fit fit = fitOf(type);
            const auto twice = [&](Dice& dice) {
                const int first = rollRam(rules(), fit, fit, dice);
                const int second = rollRam(rules(), fit, fit, dice);
                return first > 0 && second > 0 && first + second >= fit.type.hullPoints;
            };
            QCOMPARE(meanOf(twice) / (0.3 * 0.3), sinks);
        }
    }

    void damageSlowsAShip() {
        const galley::ShipType type = fitOf("trireme").type;
        QCOMPARE(speedOf(rules(), type, 3, 96, 180, false), 2);
        QCOMPARE(speedOf(rules(), type, 5, 96, 180, false), 4);
        QCOMPARE(speedOf(rules(), type, 5, 96, 126, false), 3);
        QCOMPARE(speedOf(rules(), type, 3, 1, 1, true), 1);
        QCOMPARE(speedOf(rules(), type, 3, 0, 180, false), 0);
    }

    void pricesAndWagesAreTheAuthors() {
        const std::array wages{605, 743, 953, 1103, 1283, 1448, 1613, 1805, 2003};
        const std::array engines{280, 480, 760, 1040, 1320, 1600, 2080, 2640, 3200};
        const auto priceOf = [](const galley::Fit& fit) {
            galley::Price price;
            price.add(rules(), fit);
            return price;
        };
        for (std::size_t rate = 0; rate < wages.size(); ++rate) {
            QCOMPARE(priceOf(fitOf(namesOf<galley::Rate>()[rate])).crew, wages[rate]);
            QCOMPARE(priceOf(fitOf(namesOf<galley::Rate>()[rate])).engines, engines[rate]);
        }
        QCOMPARE(priceOf(fitOf("deceres", Hull::Light)).hulls, 45'000);
        QCOMPARE(priceOf(fitOf("deceres", Hull::Armoured)).hulls, 150'000);
        QCOMPARE(priceOf(fitOf("river-craft")).hulls, 9'750);
        QCOMPARE(priceOf(fitOf("corvus")).marines, 50 * 6);
        QCOMPARE(galley::goldText(1'234'567), "1,234,567 gp");
    }

    void aDeckHoldsOnlySoMuch() {
        VERIFY_REFUSED(fitOf("trireme", {}, {.onagers = 3}),
                       "Argo (unit 7) has 3 onagers, but its deck holds 2");
        VERIFY_REFUSED(fitOf("trireme", {}, {.onagers = 1, .marines = 31}), "holds 30");
        VERIFY_REFUSED(fitOf("trireme", {}, {.ballistae = -1}), "at least 0");
        QCOMPARE(fitOf("trireme", {}, {.onagers = 1, .sailors = 20}).marines, 25);
    }

    void eachEngineHasItsArc() {
        QCOMPARE(arcsOf("bireme"), (std::array{1, 2, 1, 2}));
        QCOMPARE(arcsOf("trireme"), (std::array{2, 2, 1, 2}));
        QCOMPARE(arcsOf("quadrireme"), (std::array{3, 4, 2, 4}));
        QCOMPARE(arcsOf("quinquereme"), (std::array{3, 5, 3, 5}));
        QCOMPARE(arcsOf("deceres"), (std::array{3, 12, 3, 12}));
    }

    void aShipTurnsAsOftenAsItsTableAllowsOrBacksOars() {
        Pair sea("octeres", "trireme", {25, 190});
        sea.start();
        const auto turn = [&] {
            return sea.move(0, sea.hexOf(0), battle::turned(sea.field()[0].facing, -1));
        };
        for (int round = 1; round <= 7; ++round) {
            QCOMPARE(sea.give(turn()), round == 1 || round == 7);
            sea.endRound();
        }
        QVERIFY(sea.give(sea.attack(OrderKind::BackOars, 0, -1)) && !sea.give(turn()));
        sea.endRound();
        for (int round = 0; round < 4; ++round) {
            QVERIFY(sea.give(turn()));
            sea.endRound();
        }
        QVERIFY(!sea.offers(sea.ahead(1)));
        sea.endRound();
        QVERIFY(sea.offers(sea.ahead(1)));
    }

    void anEngineReloadsByItsCrewAndSailorsShootWorse() {
        for (const auto& [men, rounds] : {std::pair(4, 5), {3, 8}, {2, 10}}) {
            Pair sea("bireme", "trireme", {10, 15});
            sea.extra(0) = {.onagers = 1, .ballistae = 0, .marines = 0, .sailors = men};
            sea.start();
            QCOMPARE(sea.fight->prospectOf(sea.shot()).hits, 4 / 20.0);
            QVERIFY(sea.give(sea.shot(), {17, 1, 2, 3, 4, 3}));
            QCOMPARE(std::pair(sea.ship(1).hullPoints, sea.ship(1).rowers), std::pair(110, 177));
            for (int round = 0; round < rounds; ++round) {
                QVERIFY(!sea.offers(sea.shot()));
                sea.endRound();
            }
            QVERIFY(sea.offers(sea.shot()));
        }
    }

    void hullsScreenAllButOnagersWhichCannotShootClose() {
        const auto hitsAt = [](int row, bool screened) {
            Pair sea("quinquereme", "trireme", {10, row});
            if (screened) sea.place(1, {10, 12}, Arena::south);
            sea.begin(screened ? std::vector{6, 1, 1} : std::vector{6, 1});
            return sea.fight->prospectOf(sea.shot()).hits;
        };
        QCOMPARE(hitsAt(15, false), 0.75);
        QCOMPARE(hitsAt(15, true), 0.5);
        QCOMPARE(hitsAt(14, false), 0.25);
    }

    void marinesShootAtMenAndWoundsCarryOver() {
        Pair sea("corvus", "trireme", {10, 11});
        sea.extra(0).marines = 3;
        sea.start();
        QVERIFY(!sea.offers(sea.shot()));
        // Javelins at medium range need 16 against light infantry, and 17 against rowers.
        QVERIFY(sea.give(sea.shot(Aim::Deck), {16, 2, 15, 16, 2}));
        QCOMPARE(sea.ship(1).marines, 19);
        sea.endRound();
        QVERIFY(sea.give(sea.shot(Aim::Rowers), {16, 17, 3, 1}));
        QCOMPARE(std::pair(sea.ship(1).topBank, sea.ship(1).rowers), std::pair(59, 179));
    }

    void pitchBurnsAgainUntilItIsPutOut() {
        Pair sea("bireme", "bireme", {10, 15});
        sea.rules.galley.stalemateRounds.value = 500;
        sea.extra(1).marines = 0;
        sea.start();
        QVERIFY(sea.give(sea.shot(Aim::Hull, OrderKind::Pitch), {20, 1, 1, 1}));
        for (int round = 1; round <= 121; ++round) {
            QVERIFY(sea.fight->conditionOf(1).burning);
            sea.endRound(round == 61 ? std::vector{6, 6} : std::vector<int>());
        }
        QVERIFY(!sea.fight->conditionOf(1).burning);
        QCOMPARE(sea.ship(1).hullPoints, 86);
    }

    void aRamNeedsItsSpeedAndAShipWithNoHullSinks() {
        Pair near("trireme", "bireme", {10, 12});
        near.start();
        QVERIFY(!near.offers(near.move(0, {10, 11}, Arena::south, 1)));

        Pair sea("trireme", "bireme", {10, 13});
        sea.place(1, {25, 190}, Arena::south);
        sea.begin({6, 1, 1});
        QVERIFY(sea.give(sea.move(0, {10, 12}, Arena::south, 1), {15, 5, 1}));
        QVERIFY(sea.fight->conditionOf(1).failing &&
                !sea.offers(sea.attack(OrderKind::Grapple, 0, 1)));
        sea.pass();
        QVERIFY(!sea.offers(sea.move(1, {10, 14}, Arena::south)));
        sea.pass({6, 1, 1});
        sea.pass();
        sea.pass({6, 1});
        QVERIFY(sea.fateOf(1) == UnitFate::Sunk);
    }

    void grapplesNeedThirteenUnlessBothWish() {
        Pair sea("trireme", "trireme", {10, 11});
        sea.start();
        QVERIFY(sea.give(sea.attack(OrderKind::Grapple, 0, 1), {12}) &&
                !sea.offers(sea.attack(OrderKind::Board, 0, 1)));
        sea.pass();
        QVERIFY(sea.give(sea.attack(OrderKind::Grapple, 1, 0)) &&
                sea.offers(sea.attack(OrderKind::Board, 1, 0)));
        sea.pass({6, 1});
        QVERIFY(!sea.offers(sea.ahead(0)) && sea.give(sea.attack(OrderKind::CutFree, 0, -1), {13}));
        sea.pass();
        QVERIFY(sea.offers(sea.move(1, {10, 12}, Arena::south)));
    }

    void boardersGoBackAndDefendersYield() {
        for (const int nerve : {3, 4}) {
            Pair sea("trireme", "trireme", {10, 11});
            for (const int side : {0, 1}) sea.extra(side) = {.marines = 2, .sailors = 2};
            sea.start();
            sea.give(sea.attack(OrderKind::Grapple, 0, 1), {13});
            sea.give(sea.attack(OrderKind::Board, 0, 1));
            sea.pass();
            // Boarders hit on 16 and are hit on 12. Each loses a marine, and tests at -1.
            std::vector<int> faces{16, 4, 15, 15, 15, 12, 4, 11, 11, 11, 3, nerve};
            faces.insert(faces.end(), {nerve == 3 ? 6 : 3, nerve == 3 ? 1 : 3});
            sea.pass(faces);
            QCOMPARE(sea.ship(0).boards, -1);
            QVERIFY(sea.fateOf(1) == (nerve == 3 ? UnitFate::Survived : UnitFate::Captured));
            QCOMPARE(sea.field().verdict.has_value(), nerve == 4);
        }
    }

    void twoEmptyDecksAreBothOutAndMakeADraw() {
        Pair sea("trireme", "trireme", {10, 11});
        for (const int side : {0, 1}) sea.extra(side) = {.marines = 0, .sailors = 2};
        sea.start();
        sea.give(sea.attack(OrderKind::Grapple, 0, 1), {20});
        sea.give(sea.attack(OrderKind::Board, 0, 1));
        sea.pass();
        sea.pass({20, 4, 20, 4, 20, 4, 20, 4});
        QVERIFY(sea.field().verdict == Verdict::Draw &&
                sea.field().activeOf(0) + sea.field().activeOf(1) == 0);
    }

    void theOddsOfBoardingAreThoseOfPlay() {
        Pair sea("corvus", "trireme", {10, 11});
        sea.start();
        sea.give(sea.attack(OrderKind::Grapple, 0, 1), {20});
        const battle::Prospect odds = sea.fight->prospectOf(sea.attack(OrderKind::Board, 0, 1));
        sea.give(sea.attack(OrderKind::Board, 0, 1));
        sea.pass();
        SeededDice dice(1);
        const int runs = 4000;
        int taken = 0;
        for (int run = 0; run < runs; ++run) {
            const auto trial = sea.fight->clone();
            trial->give({OrderKind::Pass}, {dice});
            taken += int{!trial->field()[1].isActive()};
        }
        QCOMPARE_LT(std::abs(odds.captures - 1.0 * taken / runs), 0.025);
    }

    void theHighestInitiativeActsFirst() {
        Pair sea("trireme", "trireme", {20, 100});
        sea.place(1, {22, 100}, Arena::south);
        sea.begin({3, 1, 5});
        for (const int unit : {2, 0, 1}) {
            for (const int other : {0, 1, 2})
                QCOMPARE(sea.offers(sea.move(other, sea.hexOf(other), Arena::south)),
                         other == unit);
            sea.pass(unit == 1 ? times(3, 1) : times(0, 1));
        }
    }
};

PERIPLUS_SUITE(GalleyTest)

} // namespace periplus::test

#include "galley_test.moc"
