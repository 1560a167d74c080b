#include "core/ai/computer.h"
#include "core/campaign/year.h"
#include "core/dice/seeded_dice.h"
#include "tests/support/playout.h"
#include "tests/support/rig.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace periplus::test {
namespace {

/// In how many of twenty seeds the kingdom's answer to the decision passes the test.
int timesOfTwenty(const Rig& start, const Decision& decision,
                  const std::function<bool(const Rig&)>& passes) {
    int times = 0;
    for (int seed = 0; seed < 20; ++seed) {
        Rig rig = start;
        rig.state.status().seed = seed;
        SeededDice dice(seed);
        decide({rig.world, rig.state, decision.kingdom}, decision, [&](const Action& action) {
            carryOut({rig.world, rig.state, dice, rig.lots}, action);
        });
        times += passes(rig) ? 1 : 0;
    }
    return times;
}

} // namespace

class ComputerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itSeeksBattleAtGoodOddsAndNotAtBad() {
        for (const auto& [enemy, attacks] : {std::pair(10, 20), {60, 0}}) {
            Rig rig;
            const FleetId fleet = rig.fleet(Rig::blue, Rig::foe, 25);
            rig.fleet(Rig::red, Rig::coast(12), enemy);
            QCOMPARE(timesOfTwenty(
                         rig, {DecisionKind::Orders, Rig::blue},
                         [&](const Rig& after) { return after[fleet].goal == Rig::coast(12); }),
                     attacks);
        }
    }

    void itWintersBesideItsArmyButRunsHomeWithALargeFleetAndNone() {
        for (const auto& [ships, units, stays] : {std::tuple(10, 12, 20), {30, 0, 0}}) {
            Rig rig(Season::Autumn);
            rig.state.status().phase = Phase::Quarters;
            const FleetId fleet = rig.fleet(Rig::red, Rig::coast(6), ships);
            if (units > 0) rig.army(Rig::red, Rig::dunes, units);
            QCOMPARE(timesOfTwenty(rig, {DecisionKind::Quarters, Rig::red, fleet},
                                   [&](const Rig& after) { return after[fleet].beached; }),
                     stays);
        }
    }

    void aFarStrongerEnemyOneSeaAwayLandsWithinThreeYears() {
        for (int seed = 0; seed < 20; ++seed) {
            Rig rig(Season::Spring);
            rig.state.status().seed = seed;
            rig.fleet(Rig::blue, Rig::foe, 40);
            rig.army(Rig::blue, Rig::foe, 15);
            rig.fleet(Rig::green, Rig::ally, 4);
            const std::vector<Event> events = playOut(rig.world, rig.state, 12);
            QVERIFY(std::ranges::count(events, EventKind(VoyageEvent::Invaded), &Event::kind) > 0);
        }
    }

    void theSeasonEndsWithNoPortBeachLeaderOrShip() {
        Rig rig;
        rig.state.holdings = {};
        rig.world.rules.beach.places.value = 0;
        rig.fleet(Rig::red, Rig::open(3), 5);
        playOut(rig.world, rig.state, 8);
        QVERIFY(rig.state.now().year == -262 && rig.state.ships.size() == 0);
    }

    void theMiddleSeaIsStillLivelyAfterEightyYearsWithFogOrWithout() {
        for (const bool fog : {false, true}) {
            Setup setup = scenario("middle-sea", 3);
            setup.state.status().fog = fog;
            playOut(setup.world, setup.state, 320);
            const std::vector<Event> events = playOut(setup.world, setup.state, 80);
            for (const EventKind kind : std::initializer_list<EventKind>{
                     VoyageEvent::StormOnRocks, BattleEvent::Victory, WinterEvent::Beached,
                     VoyageEvent::Invaded, LandEvent::FieldWon, LandEvent::Taken,
                     CourtEvent::WarDeclared, CourtEvent::Succeeded})
                QVERIFY2(countIn(events, {kind}) > 0, nameOf(kind).c_str());
        }
    }
};

PERIPLUS_SUITE(ComputerTest)

} // namespace periplus::test

#include "computer_test.moc"
