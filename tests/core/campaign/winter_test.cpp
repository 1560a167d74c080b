#include "core/campaign/decision.h"
#include "core/campaign/forces.h"
#include "core/campaign/sea/quarters.h"
#include "tests/support/rig.h"
#include "tests/support/suite.h"

namespace periplus::test {
namespace {

struct Autumn : Rig {
    Autumn() : Rig(Season::Autumn) { state.status().phase = Phase::Quarters; }

    int term(FleetId id, FactorKind kind) const {
        return quartersFactors(world, state, state.fleets[id]).at(static_cast<int>(kind)).value;
    }
    bool isAsked() const { return pendingDecision(world, state).kind == DecisionKind::Quarters; }
};

} // namespace

class WinterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void distanceCountsForEachFourTribansOrPartUpToThree() {
        for (const auto& [column, points] :
             {std::pair(13, 1), {10, 1}, {9, 2}, {6, 2}, {5, 3}, {0, 3}}) {
            Autumn rig;
            QCOMPARE(rig.term(rig.fleet(Rig::blue, Rig::coast(column), 5), FactorKind::Distance),
                     points);
        }
    }

    void theLeaderTheArmyAndTheThreatCount() {
        Autumn rig;
        const FleetId fleet = rig.fleet(Rig::red, Rig::coast(5), 5);
        rig.fleet(Rig::blue, Rig::coast(10), 50);
        QCOMPARE(rig.term(fleet, FactorKind::Threat), 0);
        rig.fleet(Rig::blue, Rig::coast(9), 5);
        QCOMPARE(rig.term(fleet, FactorKind::Threat), -1);
        rig.fleet(Rig::blue, Rig::coast(9), 6);
        QCOMPARE(rig.term(fleet, FactorKind::Threat), -2);
        rig.leader(fleet, 25);
        QCOMPARE(rig.term(fleet, FactorKind::Leader), 1);
        rig.leader(fleet, 35);
        QCOMPARE(rig.term(fleet, FactorKind::Leader), 2);
        rig.army(Rig::red, Rig::sands, 1);
        QCOMPARE(rig.term(fleet, FactorKind::Army), 1);
    }

    void theDieKeepsAFleetAbroadOnSevenOrMore() {
        Autumn stays;
        const FleetId fleet = stays.fleet(Rig::red, Rig::coast(5), 5); // +1 for distance
        Autumn runs = stays;
        stays.act(action::LetDieChoose{}, {6});
        QVERIFY(stays[fleet].beached && stays[fleet].berth == Rig::sands);
        runs.act(action::LetDieChoose{}, {5, 1, 2});
        QVERIFY(runs[fleet].inPort() && runs[fleet].berth == Rig::ally);
    }

    void aFleetBesideAHavenOrInOpenSeaIsNotAsked() {
        Autumn beside;
        const FleetId fleet = beside.fleet(Rig::red, Rig::coast(9), 5);
        QVERIFY(!beside.isAsked());
        beside.play(Phase::Quarters);
        QCOMPARE(beside[fleet].berth, Rig::ally);

        Autumn far;
        far.fleet(Rig::red, Rig::open(5), 5);
        QCOMPARE(far.objection(action::Stay{}), "no-quarters");
    }

    void eachMoveOfTheRunHasItsOwnWindAndStormAndNoBattle() {
        Autumn rig;
        const FleetId fleet = rig.fleet(Rig::blue, Rig::coast(5), 20);
        rig.fleet(Rig::red, Rig::coast(7), 50);
        // Against the wind for 2, with a storm; across it for 4; and with it for the last 3.
        rig.act(action::Run{}, {3, 1, 3, 2, 1, 6, 4, 6});
        QVERIFY(rig[fleet].berth == Rig::foe && rig[fleet].size() == 18);
        QCOMPARE(rig.told(WinterEvent::RanForShelter), 3);
    }

    void shipsWithNoPlaceOnTheBeachRunForAHaven() {
        Autumn rig;
        rig.fleet(Rig::blue, Rig::sands, 1); // takes a whole place
        const FleetId fleet = rig.fleet(Rig::red, Rig::coast(5), 23);
        rig.act(action::Stay{Rig::sands}, {1, 2});
        QVERIFY(rig[fleet].beached && rig[fleet].size() == 20);
        QVERIFY(rig[FleetId{3}].inPort() && rig[FleetId{3}].size() == 3);
    }

    void aLargeFleetFillsEachBeachBesideIt() {
        Autumn rig;
        std::vector<Triban> tribans(rig.world.map.begin(), rig.world.map.end());
        for (Triban& triban : tribans) triban.passages.clear(), triban.shores.clear();
        tribans[Rig::dunes.value - 1].neighbours.push_back(Rig::coast(5));
        rig.world.map = {tribans, {}};
        rig.fleet(Rig::red, Rig::coast(5), 45);
        rig.act(action::Stay{Rig::dunes});
        QVERIFY(rig[FleetId{1}].berth == Rig::dunes && rig[FleetId{1}].size() == 30);
        QVERIFY(rig[FleetId{2}].berth == Rig::sands && rig[FleetId{2}].size() == 15);
    }

    void newShipsMusterAtAHomePortUnlessThatIsSwitchedOff() {
        for (const bool muster : {true, false}) {
            Rig rig(Season::Winter);
            rig.world.rules.building.muster = muster;
            rig.state.holdings[{Rig::ally.value}] = {{Rig::ally.value}, Rig::red, 9, 0};
            const FleetId fleet = rig.fleet(Rig::red, Rig::home, 1);
            rig.play(Phase::Building);
            QCOMPARE(rig[fleet].size(), muster ? 5 : 3);
        }
    }

    void withNoHavenAFleetMakesForABeachAndWithNoneIsLost() {
        Autumn rig;
        rig.state.holdings.retire(Id<Holding>{Rig::foe.value});
        const FleetId fleet = rig.fleet(Rig::blue, Rig::open(5), 5);
        rig.play(Phase::Quarters, {5, 2});
        QVERIFY(rig[fleet].beached);

        rig.fleet(Rig::blue, Rig::home, 30); // fills the only beach that Behind has
        rig.fleet(Rig::blue, Rig::behind, 4);
        rig.play(Phase::Quarters);
        QCOMPARE(rig.shipsOf(Rig::blue), 35);
        QCOMPARE(rig.state.ledger.ended().back().cause, Cause::Winter);
    }

    void eachTenOnTheBeachRollsForItself() {
        Rig rig(Season::Winter);
        rig.fleet(Rig::red, Rig::sands, 23);
        rig.play(Phase::Beaches, {3, 1, 3, 2, 2, 2});
        QCOMPARE(rig.shipsOf(Rig::red), 13);
    }

    void anArmyMakesABeachHarderToDriveOff() {
        Rig rig(Season::Winter);
        rig.fleet(Rig::red, Rig::sands, 10);
        rig.army(Rig::red, Rig::sands, 1);
        rig.play(Phase::Beaches, {1, 4});
        QCOMPARE(rig.told(WinterEvent::BeachHeld), 1);
        rig.play(Phase::Beaches, {1, 5, 1});
        QCOMPARE(rig.shipsOf(Rig::red), 0);
    }

    void aGroupDrivenOffStartsTheSpringAsAFleetOfItsOwn() {
        Rig rig(Season::Winter);
        const FleetId fleet = rig.fleet(Rig::red, Rig::sands, 13);
        rig.play(Phase::Beaches, {6, 2, 6, 3});
        rig.play(Phase::Building);
        rig.play(Phase::Wind, {1});
        const Fleet& group = rig[FleetId{2}];
        QVERIFY(rig[fleet].size() == 10 && group.size() == 3 && group.atSea());
        QVERIFY(group.water == Rig::coast(4) || group.water == Rig::coast(6));
    }

    void eachPortBuildsTwoAndEachTribanRaisesTwoUpToTheValue() {
        Rig rig(Season::Winter);
        rig.state.holdings[{Rig::home.value}] = {{Rig::home.value}, Rig::red, 2, 5, Rig::red};
        rig.state.holdings.add({{Rig::sands.value}, Rig::red, 3, 0, Rig::red});
        for (const auto& [ships, units] : {std::pair(2, 4), {4, 5}, {5, 5}, {5, 5}}) {
            rig.play(Phase::Building);
            QCOMPARE(rig.shipsOf(Rig::red), ships);
            QCOMPARE(strengthOf(rig.state, Rig::red).units, units);
        }
        QCOMPARE(rig.state.fleets.size(), 1);
    }

    void fameBringsTwoTriremesAndLegendSixInAllOnce() {
        Rig rig(Season::Winter);
        const FleetId fleet = rig.fleet(Rig::red, Rig::home, 1);
        const LeaderId leader = rig.leader(fleet, 0);
        for (const auto& [score, ships] :
             {std::pair(24, 1), {25, 3}, {34, 3}, {35, 7}, {20, 7}, {40, 7}}) {
            rig.state.leaders[leader].score = score;
            rig.play(Phase::Building);
            QCOMPARE(rig[fleet].size(), ships);
        }
        QCOMPARE(establishmentOf(rig.world.rules, rig.state, Rig::red).ships, 6);
    }

    void buildingStopsAtTheLimitAndTheSeasonGoesOn() {
        Rig rig(Season::Winter);
        rig.fleet(Rig::blue, Rig::foe, 19999);
        rig.state.holdings[{Rig::home.value}].shipValue = 9;
        rig.play(Phase::Building);
        QCOMPARE(rig.shipsOf(Rig::red), 1);
        QCOMPARE(rig.state.status().phase, Phase::Checks);
    }
};

PERIPLUS_SUITE(WinterTest)

} // namespace periplus::test

#include "winter_test.moc"
