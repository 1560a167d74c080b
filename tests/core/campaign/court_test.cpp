#include "core/campaign/court/accounts.h"
#include "core/campaign/court/blight.h"
#include "core/campaign/court/conquest.h"
#include "core/campaign/court/succession.h"
#include "core/campaign/court/trade.h"
#include "core/campaign/forces.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"
#include "tests/support/rig.h"
#include "tests/support/suite.h"

namespace periplus::test {
namespace {

void take(Marchland& rig, TribanId land, const std::vector<int>& faces = {}) {
    rig.run(faces, [&](const Turn& turn) { conquer(turn, Rig::red, land); });
}

} // namespace

class CourtTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aConquerorBecomesAKingdomAndThenAnEmpire() {
        Marchland rig;
        rig.state.kingdoms[Rig::blue].realm = Realm::Kingdom;
        rig.state.kingdoms[Rig::blue].bank = 3;
        rig.officer(Rig::blue, Office::Warrior, 9);
        take(rig, Rig::foe, {6});
        QVERIFY(rig.state.kingdoms[Rig::red].realm == Realm::Kingdom);
        QVERIFY(rig.holding(Rig::home).centre && isTrader(rig.state, Rig::red));
        QVERIFY(rig.state.kingdoms[Rig::blue].capital == Marchland::road(3));
        QCOMPARE(rig.state.kingdoms[Rig::red].bank, 3);
        take(rig, Marchland::road(3));
        take(rig, Marchland::road(4));
        QVERIFY(rig.state.kingdoms[Rig::red].realm == Realm::Empire);
        QVERIFY(rig.state.kingdoms[Rig::blue].ended);
        QCOMPARE(rig.state.leaders.size(), 0);
    }

    void raidersMoveATakenCentreOnOneToThreeAndDestroyItOnSix() {
        for (int face = 1; face <= 6; ++face) {
            Marchland rig;
            rig.holding(Marchland::road(3)).centre = true;
            take(rig, Marchland::road(3), {face});
            QCOMPARE(rig.holding(Rig::home).centre, face <= 3);
            QCOMPARE(rig.holding(Marchland::road(3)).centre, face == 4 || face == 5);
        }
    }

    void aTraderWithACentreLeavesATakenOneAlone() {
        Marchland rig;
        rig.holding(Rig::home).centre = rig.holding(Marchland::road(3)).centre = true;
        take(rig, Marchland::road(3));
        QVERIFY(rig.holding(Marchland::road(3)).centre);
    }

    void aWarriorLeadsRaidersAndAnOfficialLeadsTraders() {
        Marchland rig;
        const LeaderId warrior = rig.officer(Rig::red, Office::Warrior, 30);
        const LeaderId politician = rig.officer(Rig::red, Office::Politician, 9);
        QVERIFY(naturalRulerOf(rig.state, Rig::red) == warrior);
        rig.state.routes.add({{}, Marchland::road(2), Rig::home});
        retraceRoutes(rig.world.map, rig.state);
        QVERIFY(naturalRulerOf(rig.state, Rig::red) == politician);
    }

    void aFreeTribanIsDicedWhenItFalls() {
        Marchland rig;
        take(rig, Rig::sands, {3, 4, 5});
        QCOMPARE(rig.holding(Rig::sands).armyValue, 5);
        QCOMPARE(rig.holding(Rig::sands).shipValue, 4);
        QCOMPARE(yieldOf(rig.world.rules, rig.holding(Rig::sands)).units, 3);
        QVERIFY(!rig.holding(Rig::home).centre);
    }

    void aScenarioIsWonByHoldingAllOfOneWay() {
        Marchland rig;
        for (const int step : {3, 4})
            rig.state.prizes.add({{}, Rig::red, 1, Marchland::road(step)});
        take(rig, Marchland::road(3), {1});
        QVERIFY(!rig.state.status().winner);
        take(rig, Marchland::road(4));
        QVERIFY(rig.state.status().winner == Rig::red);
    }

    void anExceptionalAdministratorEarnsByTradeInPeace() {
        Marchland rig(Season::Autumn);
        const LeaderId exceptional = rig.officer(Rig::red, Office::Administrator, 20);
        const LeaderId ordinary = rig.officer(Rig::green, Office::Administrator, 19);
        rig.holding(Rig::home).centre = true;
        for (const TribanId to : {Rig::ally, Rig::foe}) rig.state.routes.add({{}, Rig::home, to});
        rig.run({}, closeTheYear);
        QCOMPARE(rig.state.leaders[exceptional].score, 20);
        for (const KingdomId kingdom : {Rig::red, Rig::green})
            relate(rig.state, kingdom, Rig::blue).score = 5;
        relate(rig.state, Rig::red, Rig::green).score = 0;
        rig.run({}, closeTheYear);
        QCOMPARE(rig.state.leaders[exceptional].score, 23);
        QCOMPARE(rig.state.leaders[ordinary].score, 20);
        QCOMPARE(rig.state.kingdoms[Rig::green].bank, 1);
    }

    void theFiveYearChecksGrowArmiesBlightMisruleAndKill() {
        Marchland rig(Season::Winter);
        rig.officer(Rig::red, Office::Administrator, 20);
        rig.officer(Rig::blue, Office::Administrator, 7);
        rig.run({5, 6, 5, 2, 1}, makeFiveYearChecks);
        QCOMPARE(rig.holding(Marchland::road(0)).armyValue, 5);
        QCOMPARE(rig.holding(Marchland::road(1)).armyValue, 4);
        QCOMPARE(rig.holding(Rig::foe).blight, 2);
        QVERIFY(officerOf(rig.state, Rig::red, Office::Administrator));
        QVERIFY(!officerOf(rig.state, Rig::blue, Office::Administrator));
        for (const auto& [age, highest] :
             {std::pair(39, 1), {40, 2}, {59, 4}, {60, 6}, {70, 8}, {99, 8}})
            QCOMPARE(diesOn(rig.world.rules.court, age), highest);
    }

    void anEmpireTurnsARouteOnASix() {
        Marchland rig(Season::Winter);
        rig.state.kingdoms[Rig::red].realm = Realm::Empire;
        rig.officer(Rig::red, Office::Administrator, 20);
        rig.state.routes.add({{}, Rig::ally, Rig::foe});
        rig.run({1, 1, 1, 6}, [](const Turn& turn) { administer(turn, Rig::red); });
        QVERIFY(rig.state.routes.begin()->from == Rig::home);
    }

    void theNamedHeirSucceedsAndANewManTakesTheEmptyOffice() {
        Marchland rig;
        for (Kingdom& kingdom : rig.state.kingdoms)
            for (const Office office : valuesOf<Office>())
                kingdom.ruler = rig.officer(kingdom.id, office, 10);
        rig.state.kingdoms[Rig::red].realm = Realm::Kingdom;
        const LeaderId heir = officerOf(rig.state, Rig::red, Office::Warrior)->id;
        rig.act(action::Decree{.kingdom = Rig::red, .heir = heir});
        rig.run({1, 2, 3, 4, 5, 6}, [](const Turn& turn) {
            dieAtHome(turn, turn.state.kingdoms[Rig::red].ruler);
            fillOffices(turn);
        });
        QVERIFY(rig.state.kingdoms[Rig::red].ruler == heir);
        const Leader* politician = officerOf(rig.state, Rig::red, Office::Politician);
        QCOMPARE(politician->score, 8);
        QCOMPARE(ageOf(rig.state, *politician), 35);
    }

    void blightIsShedAndAboveTenItCostsValue() {
        Marchland rig(Season::Autumn);
        rig.holding(Marchland::road(0)).blight = 11;
        rig.holding(Marchland::road(1)).blight = 12;
        rig.holding(Rig::home).blight = 12;
        rig.run({}, shedBlight);
        QCOMPARE(rig.holding(Marchland::road(0)).blight, 10);
        QCOMPARE(rig.holding(Marchland::road(0)).armyValue, 4);
        QCOMPARE(rig.holding(Marchland::road(1)).armyValue, 3);
        QCOMPARE(rig.holding(Rig::home).armyValue, 0);
    }

    void aTribanWithOneBlightRaisesNothing() {
        Marchland rig(Season::Winter);
        for (const TribanId land : {Rig::home, Marchland::road(0)}) rig.holding(land).blight = 1;
        rig.play(Phase::Building);
        QCOMPARE(rig.unitsOf(Rig::red), 2);
        QCOMPARE(rig.unitsOf(Rig::blue), 6);
    }

    void fivePointsBuyACardAndMercenariesLeaveAtTheYearsEnd() {
        Marchland rig;
        rig.officer(Rig::red, Office::Administrator, 19);
        rig.army(Rig::red, Rig::home, 7);
        rig.holding(Rig::home).blight = 4;
        QCOMPARE(rig.objection(action::BuyCards{Rig::red, 4}), "too-few-points");
        rig.act(action::BuyCards{Rig::red, 3});
        QCOMPARE(rig.holding(Rig::home).blight, 1);
        QCOMPARE(rig.objection(action::Hire{Rig::red, 4}), "too-few-cards");
        rig.act(action::Hire{Rig::red, 3});
        QCOMPARE(rig.unitsOf(Rig::red), 10);
        rig.run({}, closeTheYear);
        QCOMPARE(rig.unitsOf(Rig::red), 8);
    }

    void theBankMovesAsAWholeAndOnlyWithinTheKingdom() {
        Marchland rig;
        QCOMPARE(rig.objection(action::MoveBank{Rig::red, Rig::ally}), "bank-cannot-move");
        rig.act(action::MoveBank{Rig::red, Marchland::road(0)});
        QVERIFY(rig.state.kingdoms[Rig::red].bankAt == Marchland::road(0));
    }
};

PERIPLUS_SUITE(CourtTest)

} // namespace periplus::test

#include "court_test.moc"
