#include "core/campaign/sight.h"
#include "tests/support/rig.h"
#include "tests/support/suite.h"

namespace periplus::test {
namespace {

struct Foggy : Marchland {
    Foggy() { state.status().fog = true; }
    Campaign seen() const { return asSeenBy(world, state, {red}); }
};

} // namespace

class FogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEnemyIsSeenOnlyNearOnesOwnAndWithoutHisOrders() {
        Foggy rig;
        const FleetId far = rig.fleet(Rig::blue, Rig::coast(5), 9);
        const ArmyId near = rig.army(Rig::blue, Marchland::road(2), 5);
        rig.state.armies[near].goal = Rig::home;
        QVERIFY(!rig.seen().fleets.find(far));
        QCOMPARE(rig.seen().ships.size(), 0);
        rig.holding(Rig::foe).blight = 3;
        QCOMPARE(rig.seen().holdings[{Rig::foe.value}].blight, 0);
        QVERIFY(!rig.seen().armies[near].goal);
        rig.fleet(Rig::red, Rig::coast(3), 1);
        QCOMPARE(rig.seen().fleets[far].size(), 9);
    }

    void anArmyThatTakesAnOutpostIsRememberedThere() {
        Foggy rig;
        rig.state.kingdoms[Rig::blue].realm = Realm::Kingdom;
        rig.state.holdings.add({{Rig::sands.value}, Rig::red});
        const ArmyId army = rig.army(Rig::blue, Rig::sands, 5);
        rig.play(Phase::Sieges, {6});
        QCOMPARE(rig.seen().armies[army].seenAgo, 1);
    }

    void aForceOutOfSightStandsWhereItWasLastSeen() {
        Foggy rig;
        const ArmyId army = rig.army(Rig::blue, Marchland::road(3), 5);
        const ArmyId scouts = rig.army(Rig::red, Marchland::road(1), 1);
        noteSightings(rig.world, rig.state);
        rig.state.armies[scouts].place = Rig::home;
        rig.state.armies[army].place = Rig::foe;
        rig.state.armies[army].units = 12;
        QVERIFY(rig.seen().armies[army].place == Marchland::road(3));
        QCOMPARE(rig.seen().armies[army].units, 5);
    }
};

PERIPLUS_SUITE(FogTest)

} // namespace periplus::test

#include "fog_test.moc"
