#include "core/campaign/forces.h"
#include "tests/support/rig.h"
#include "tests/support/suite.h"

namespace periplus::test {
namespace {

int lostAt(TribanId water, Season season, int ships, const std::vector<int>& faces) {
    Rig rig(season);
    rig.fleet(Rig::red, water, ships);
    rig.play(Phase::Moves, faces);
    return ships - rig.shipsOf(Rig::red);
}

} // namespace

class StormTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theShoreSetsTheLosses() {
        QCOMPARE(lostAt(Rig::coast(3), Season::Autumn, 40, {1, 2, 3}), 5);
        QCOMPARE(lostAt(Rig::coast(3), Season::Spring, 40, {1, 3, 3}), 3);
        QCOMPARE(lostAt(Rig::coast(3), Season::Spring, 40, {1, 5}), 0);
        QCOMPARE(lostAt(Rig::coast(3), Season::Spring, 40, {2}), 0);
        QCOMPARE(lostAt(Rig::open(3), Season::Spring, 40, {1, 4}), 6);
        QCOMPARE(lostAt(Rig::open(3), Season::Spring, 2, {1, 4}), 2);
    }

    void noDieIsRolledInSummerInPortOrInAnEstuary() {
        QCOMPARE(lostAt(Rig::open(3), Season::Summer, 9, {}), 0);
        QCOMPARE(lostAt(Rig::home, Season::Autumn, 9, {}), 0);
        QCOMPARE(lostAt(Rig::estuary, Season::Autumn, 9, {}), 0);
    }

    void aStormFindsAFleetThatIsMakingPortOrAnEstuary() {
        for (const TribanId goal : {Rig::home, Rig::estuary}) {
            Rig rig(Season::Spring);
            rig.act(action::Sail{rig.fleet(Rig::red, Rig::coast(2), 9), goal});
            rig.play(Phase::Moves, {1, 4, 2});
            QCOMPARE(rig.shipsOf(Rig::red), 7);
            QCOMPARE(rig.world.map[rig.journal.events.back().place].ground, Ground::Sea);
        }
    }

    void transportsRollLastWhateverTheShore() {
        Rig rig(Season::Autumn);
        const FleetId fleet = rig.fleet(Rig::red, Rig::coast(3), 40);
        rig.armyAboard(fleet, 12);
        rig.play(Phase::Moves, {1, 6, 4});
        QCOMPARE(rig[fleet].size(), 40);
        QCOMPARE(unitsAboard(rig.state, rig[fleet]), 8);
    }

    void theFlagshipGoesLastAndThenItsLeaderRolls() {
        for (int seed = 0; seed < 10; ++seed) {
            Rig rig(Season::Autumn, seed);
            const FleetId fleet = rig.fleet(Rig::red, Rig::coast(3), 6);
            const LeaderId leader = rig.leader(fleet, 10);
            const ShipId flagship = rig[fleet].flagship;
            rig.play(Phase::Moves, {1, 3, 5});
            QCOMPARE(rig[fleet].ships, std::vector{flagship});
            const int fate = seed % 6 + 1;
            rig.play(Phase::Moves, {1, 3, 1, fate});
            QVERIFY(!rig.state.fleets.find(fleet));
            QCOMPARE(rig.state.leaders.recall(leader).fate,
                     fate <= 3 ? LeaderFate::Drowned : LeaderFate::Alive);
        }
    }

    void troopsGoDownWithTheirTransportsButNotAfterLanding() {
        Rig rig(Season::Spring);
        const ArmyId lost = rig.army(Rig::red, Rig::home, 4);
        rig.act(action::Embark{lost});
        rig.act(action::Sail{{1}, Rig::coast(2)});
        rig.play(Phase::Moves, {1, 6});
        QVERIFY(!rig.state.armies.find(lost) && rig.state.fleets.size() == 0);

        rig.state.status().phase = Phase::Orders;
        const FleetId fleet = rig.fleet(Rig::red, Rig::coast(5), 2);
        const ArmyId landed = rig.armyAboard(fleet, 4);
        rig.act(action::Sail{fleet, Rig::sands, Rig::sands});
        rig.play(Phase::Landings);
        rig.state.seasons.begin()->season = Season::Autumn;
        rig.state.status().wind = Compass::North;
        rig.play(Phase::Moves, {1, 1, 6});
        QVERIFY(!rig.state.fleets.find(fleet));
        QVERIFY(rig.state.armies[landed].units == 4 &&
                rig.state.armies[landed].place == Rig::sands);
    }

    void anArmyEmbarksOnlyFromAFriendlyCoastBesideTheFleet() {
        Rig rig;
        const ArmyId army = rig.army(Rig::red, Rig::sands, 4);
        const FleetId beside = rig.fleet(Rig::red, Rig::coast(5), 2);
        QCOMPARE(rig.objection(action::Embark{army, rig.fleet(Rig::red, Rig::coast(4), 2)}),
                 "coast-not-beside");
        QCOMPARE(rig.objection(action::Embark{army, beside}), "");
        rig.army(Rig::blue, Rig::sands, 1);
        QCOMPARE(rig.objection(action::Embark{army, beside}), "coast-not-friendly");
    }

    void anArmyCanLandFromAnEstuary() {
        Rig rig;
        const FleetId fleet = rig.fleet(Rig::blue, Rig::coast(2), 3);
        const ArmyId army = rig.armyAboard(fleet, 4);
        rig.act(action::Sail{fleet, Rig::estuary, Rig::home});
        rig.play(Phase::Moves);
        rig.play(Phase::Landings);
        QCOMPARE(rig.state.armies[army].place, Rig::home);
        QCOMPARE(rig.told(VoyageEvent::Invaded), 1);
    }
};

PERIPLUS_SUITE(StormTest)

} // namespace periplus::test

#include "storm_test.moc"
