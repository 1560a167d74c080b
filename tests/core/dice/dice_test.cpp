#include "core/dice/every_outcome.h"
#include "core/dice/seeded_dice.h"
#include "core/dice/typed_dice.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace periplus::test {

class DiceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void facesAndPairsPassATestOfFit() {
        // Chi-squared over pairs of faces. The bounds are its 99.9th percentiles.
        for (const auto& [sides, bound] : {std::pair(6, 66.6), {10, 148.2}}) {
            constexpr int throws = 100000;
            SeededDice dice(139);
            std::vector<int> counts(static_cast<std::size_t>(sides) * sides);
            for (int i = 0; i < throws; ++i) {
                const int first = dice.face({.sides = sides}) - 1;
                ++counts.at(first * sides + dice.face({.sides = sides}) - 1);
            }
            const double expected = 1.0 * throws / (sides * sides);
            double chiSquared = 0;
            for (const int count : counts) chiSquared += std::pow(count - expected, 2) / expected;
            QVERIFY2(chiSquared < bound, qPrintable(QString::number(chiSquared)));
        }
    }

    void theFirstDieOfNeighbouringSeedsIsFair() {
        std::array<int, 6> counts{};
        for (int seed = 0; seed < 6000; ++seed) ++counts.at(SeededDice(seed).face({}) - 1);
        for (const int count : counts) QVERIFY(count > 900 && count < 1100);
    }

    void aStreamResumesFromItsCounter() {
        QVERIFY(rc::check([](std::int64_t seed, std::uint8_t drawn) {
            Stream running(seed, Purpose::Lots);
            for (int i = 0; i < drawn; ++i) running.below(i + 1);
            RC_ASSERT(Stream(seed, Purpose::Lots, drawn).below(1000000) == running.below(1000000));
        }));
    }

    void aTypedDieDoesNotShiftTheSeededOnes() {
        SeededDice plain(7);
        SeededDice under(7);
        const OwnDice own{{RollGroup::Wind}, {{0, 4}}};
        std::vector<Roll> record;
        TypedDice dice(own, under, record);
        QCOMPARE(dice.face({RollKind::Wind}), 4);
        plain.face({});
        for (int i = 0; i < 20; ++i) QCOMPARE(dice.face({RollKind::Storm}), plain.face({}));
        QVERIFY(record.front().typed && !record.back().typed);
        QVERIFY_THROWS_EXCEPTION(DieNeeded, dice.face({RollKind::Wind}));
    }

    void oddsTryOneFaceForEachMeaning() {
        std::vector<double> chances;
        forEachOutcome(
            [](Dice& dice) {
                return dice.check(RollKind::Storm, {1, 2, 6});
            },
            [&](bool, double chance) { chances.push_back(chance); });
        QCOMPARE(chances, (std::vector{2.0 / 6, 4.0 / 6}));
    }

    void notationIsReadAsPeopleTypeIt() {
        QCOMPARE(Amount::parse(" 2 d6 + 1"), (Amount{2, 6, 1}));
        QCOMPARE(Amount::parse("D3-1"), (Amount{1, 3, -1}));
        QCOMPARE(Amount::parse("0").dice, 0);
        QCOMPARE(Chance::parse("3 - 6 of d6"), (Chance{3, 6, 6}));
        for (const char* bad : {"", "D", "D1", "6D", "D6+", "D6x", "101D6", "99999999999D6"})
            VERIFY_REFUSED(Amount::parse(bad), "is not dice");
        for (const char* bad : {"", "1-2", "0 of D6", "3-2 of D6", "7 of D6"})
            VERIFY_REFUSED(Chance::parse(bad), "is not a chance");
    }

    void notationSurvivesWriting() {
        QVERIFY(rc::check([] {
            const Amount amount{*rc::gen::inRange(1, 101), *rc::gen::inRange(2, 1001),
                                *rc::gen::inRange(-1000, 1001)};
            RC_ASSERT(Amount::parse(amount.text()) == amount);
        }));
    }
};

PERIPLUS_SUITE(DiceTest)

} // namespace periplus::test

#include "dice_test.moc"
