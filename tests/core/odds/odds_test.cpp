#include "core/campaign/sea/homeward.h"
#include "core/chronicle/tray.h"
#include "core/dice/seeded_dice.h"
#include "core/odds/forecast.h"
#include "tests/support/rig.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace periplus::test {
namespace {

bool near(double a, double b, double tolerance = 1e-11) {
    return std::abs(a - b) < tolerance;
}

double totalOf(const Distribution& chances) {
    double total = 0;
    for (int count = 0; count < chances.size(); ++count) total += chances[count];
    return total;
}

/// Whether the mean of many samples is within five standard errors of the exact one.
bool agreesWithSampling(const Distribution& exact, const std::function<int()>& sample) {
    constexpr int runs = 1500;
    double variance = 0;
    for (int count = 0; count < exact.size(); ++count)
        variance += exact[count] * std::pow(count - exact.mean(), 2);
    double sum = 0;
    for (int run = 0; run < runs; ++run) sum += sample();
    return near(totalOf(exact), 1) &&
           near(sum / runs, exact.mean(), 5 * std::sqrt(variance / runs) + 1e-9);
}

const Rules& rules() {
    static const Rules bundled = Rig().world.rules;
    return bundled;
}

Distribution autumnLosses(Waters waters, int moves) {
    return stormRisk(rules().storm, {Season::Autumn, waters, 40}, moves).ships;
}

} // namespace

class OddsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oneAutumnMove() {
        QVERIFY(near(autumnLosses(Waters::Coastal, 1)[0], 8.0 / 9));
        QVERIFY(near(autumnLosses(Waters::Coastal, 1).mean(), 1.0 / 2));
        QVERIFY(near(autumnLosses(Waters::Open, 1).mean(), 11.0 / 12));
    }

    void manyCoastalMoves() {
        QVERIFY(near(40 - autumnLosses(Waters::Coastal, 12).mean(), 34.000019618689));
        QVERIFY(near(autumnLosses(Waters::Coastal, 12)[40], 1.150072359274e-5, 1e-16));
        QVERIFY(near(40 - autumnLosses(Waters::Coastal, 60).mean(), 11.568482628026));
        QVERIFY(near(autumnLosses(Waters::Coastal, 60)[40], 0.209329696072));
    }

    void aWinterOnTheBeach() {
        QVERIFY(near(beachRisk(rules().beach, 10, false)[10], 2.0 / 27));
        QVERIFY(near(beachRisk(rules().beach, 10, true)[10], 1.0 / 27));
        QVERIFY(near(beachRisk(rules().beach, 23, false).mean(), 46.0 / 27));
    }

    void seaBattles() {
        const auto matches = [](const Navies& navies, std::array<double, 4> expected) {
            const BattleOdds odds = battleOdds(rules().seaBattle, navies);
            return near(odds.wins[0], expected[0]) && near(odds.wins[1], expected[1]) &&
                   near(odds.meanLost[0], expected[2]) && near(odds.meanLost[1], expected[3]) &&
                   near(odds.wins[0] + odds.wins[1] + odds.draw + odds.delay, 1);
        };
        QVERIFY(matches({Navy{20}, Navy{20}}, {0.4, 0.4, 4, 4}));
        QVERIFY(matches({Navy{25, Rank::Legendary}, Navy{50}}, {0.2, 0.6, 4.9, 3.6}));
        QVERIFY(matches({Navy{3}, Navy{40}}, {0, 0.9, 2.7, 3.15}));
    }

    void stormAndWinterOddsAgreeWithSampling() {
        SeededDice dice(1);
        QVERIFY(rc::check([&] {
            const Exposure exposure{Season::Spring,
                                    *rc::gen::element(Waters::Coastal, Waters::Open),
                                    *rc::gen::inRange(0, 30), *rc::gen::inRange(0, 12)};
            const int moves = *rc::gen::inRange(1, 9);
            const Risk risk = stormRisk(rules().storm, exposure, moves);
            const auto toll = [&] { return throwStorms(rules(), exposure, moves, dice).figures; };
            RC_ASSERT(agreesWithSampling(risk.ships, [&] { return toll().ships; }));
            RC_ASSERT(agreesWithSampling(risk.units, [&] { return toll().units; }));
            RC_ASSERT(agreesWithSampling(beachRisk(rules().beach, exposure.ships, false), [&] {
                return throwWinter(rules(), exposure.ships, false, dice).figures.ships;
            }));
        }));
    }

    void theRiskOfRunningAgreesWithRunning() {
        Rig rig(Season::Autumn);
        const FleetId fleet = rig.fleet(Rig::blue, Rig::open(0), 9);
        rig.armyAboard(fleet, 5);
        SeededDice dice(2);
        QVERIFY(agreesWithSampling(riskOfRunning(rig.world, rig.state, rig[fleet]).ships, [&] {
            Campaign state = rig.state;
            runForHaven({rig.world, state, dice, rig.lots}, fleet);
            return 9 - state.ships.size();
        }));
    }

    void aForecastEndsAtTheEnemyInTheWay() {
        Rig rig(Season::Spring);
        const FleetId fleet = rig.fleet(Rig::red, Rig::home, 20);
        rig.fleet(Rig::blue, Rig::coast(2), 20);
        const Forecast forecast = forecastOrder(rig.world, rig.state, rig[fleet], Rig::ally);
        QCOMPARE(forecast.voyage.path.back(), Rig::coast(2));
        QCOMPARE(forecast.voyage.spent.back(), 4);
        QCOMPARE(forecast.stepsLeft, 7);
        QVERIFY(near(forecast.stormChance, 1.0 / 6));
        QVERIFY(near(forecast.battle.value_or(BattleOdds{}).wins[0], 0.4));
    }
};

PERIPLUS_SUITE(OddsTest)

} // namespace periplus::test

#include "odds_test.moc"
