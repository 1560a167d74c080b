#include "core/campaign/decision.h"
#include "core/campaign/forces.h"
#include "core/campaign/politics.h"
#include "core/campaign/sea/battle.h"
#include "tests/support/rig.h"
#include "tests/support/suite.h"

namespace periplus::test {
namespace {

/// Red has just come upon Blue.
struct Meeting : Rig {
    Meeting(int redShips, int blueShips, TribanId water = coast(3))
        : attacker(fleet(red, water, redShips)), defender(fleet(blue, water, blueShips)) {
        state.fleets[attacker].arrival = 1;
        state.status().phase = Phase::Battles;
    }

    void apply(const BattleResult& result, const std::vector<int>& faces = {}) {
        const Engagement battle = nextEngagement(state).value_or(Engagement{});
        run(faces, [&](const Turn& turn) { applyResult(turn, battle, result); });
    }

    FleetId attacker;
    FleetId defender;
};

const action::Fight fight;

} // namespace

class BattleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theColumnIsTheLastThatTheRatioReaches() {
        const SeaBattleRules rules = Rig().world.rules.seaBattle;
        for (const auto& [ships, column] : {std::pair(20, 0),
                                            {24, 0},
                                            {25, 1},
                                            {30, 2},
                                            {39, 2},
                                            {40, 3},
                                            {60, 4},
                                            {80, 5},
                                            {500, 5}})
            QCOMPARE(matchUp(rules, {Navy{20}, Navy{ships}}).column, column);
        QCOMPARE(matchUp(rules, {Navy{25, Rank::Legendary}, Navy{50, Rank::Famous}}).values,
                 (std::array{29, 52}));
        QCOMPARE(matchUp(rules, {Navy{20}, Navy{20}}).larger, 0);
    }

    void theLoserLosesTheTablesNumberAndFallsBackTowardAHaven() {
        Meeting m(20, 20);
        const LeaderId winner = m.leader(m.attacker, 10);
        const LeaderId loser = m.leader(m.defender, 10);
        m.act(fight, {10, 2}); // L8
        QVERIFY(m.shipsOf(Rig::red) == 18 && m.shipsOf(Rig::blue) == 12);
        QVERIFY(m[m.attacker].water == Rig::coast(3) && m[m.defender].water == Rig::coast(4));
        QVERIFY(m.state.leaders[winner].score == 13 && m.state.leaders[loser].score == 9);
        QCOMPARE(m.objection(fight), "no-battle");
    }

    void theSmallerForceEarnsFivePointsAndFame() {
        Meeting m(10, 20, Rig::coast(14));
        const LeaderId leader = m.leader(m.attacker, 20);
        m.act(fight, {1, 1}); // S6 at 2:1
        QCOMPARE(m.state.leaders[leader].score, 25);
        QCOMPARE(m.told(CommandEvent::Famous), 1);
        QVERIFY(m[m.defender].inPort() && m[m.defender].size() == 14);
    }

    void afterADrawTheAttackerFallsBackAndAfterADelayNobody() {
        Meeting draw(20, 20);
        const LeaderId leader = draw.leader(draw.defender, 10);
        draw.act(fight, {6});
        QVERIFY(draw.shipsOf(Rig::red) == 17 && draw.shipsOf(Rig::blue) == 17);
        QVERIFY(draw[draw.attacker].water == Rig::coast(2) &&
                draw.state.leaders[leader].score == 11);

        Meeting delay(20, 20);
        delay.act(fight, {5});
        QVERIFY(delay.state.ships.size() == 40 &&
                delay[delay.attacker].water == delay[delay.defender].water);
        QVERIFY(!nextEngagement(delay.state));
    }

    void theVictorKeepsItsLastShip() {
        Meeting m(3, 3);
        m.act(fight, {10, 6});
        QVERIFY(m.shipsOf(Rig::red) == 1 && m.shipsOf(Rig::blue) == 0);
    }

    void theVictorsLossesCanBeLimitedToTheEnemysShips() {
        Meeting m(40, 2);
        m.world.rules.seaBattle.limitVictorLosses = true;
        m.act(fight, {10, 6});
        QCOMPARE(m.shipsOf(Rig::red), 38);
    }

    void alliesFightTogetherUnderTheBestLeader() {
        Meeting m(10, 12);
        m.leader(m.attacker, 25);
        m.leader(m.fleet(Rig::green, Rig::coast(3), 10), 35);
        const Navies navies =
            naviesOf(m.world.rules, m.state, nextEngagement(m.state).value_or(Engagement{}));
        QCOMPARE(matchUp(m.world.rules.seaBattle, navies).values, (std::array{24, 12}));
    }

    void withNoHavenTheLoserGoesBackTheWayItCameOrStays() {
        for (const TribanId cameFrom : {Rig::open(3), TribanId{}}) {
            Meeting m(20, 20);
            m.state.holdings.retire(Id<Holding>{Rig::foe.value});
            m.state.fleets[m.defender].cameFrom = cameFrom;
            m.act(fight, {10, 1});
            QCOMPARE(m[m.defender].water, cameFrom ? cameFrom : Rig::coast(3));
        }
    }

    void onlyTheLosersTransportsSuffer() {
        Meeting m(20, 20);
        const ArmyId safe = m.armyAboard(m.attacker, 10);
        const ArmyId beaten = m.armyAboard(m.defender, 10);
        m.act(fight, {10, 1, 4});
        QVERIFY(m.state.armies[safe].units == 10 && m.state.armies[beaten].units == 6);
    }

    void transportsWithNoEscortAreCaughtButDoNotFightEachOther() {
        Meeting m(5, 0);
        const ArmyId caught = m.armyAboard(m.defender, 10);
        m.play(Phase::Battles, {3});
        QVERIFY(m.state.armies[caught].units == 5 && m[m.defender].water == Rig::coast(4));

        Meeting convoys(0, 0);
        convoys.armyAboard(convoys.attacker, 1);
        convoys.armyAboard(convoys.defender, 1);
        QVERIFY(!nextEngagement(convoys.state));
    }

    void theWinnerKeepsItsPrizesAndGetsItsOwnBack() {
        Meeting m(3, 3);
        const LeaderId ours = m.leader(m.attacker, 10);
        const LeaderId theirs = m.leader(m.defender, 10);
        const ShipId prize = m[m.defender].flagship;
        m.apply({Verdict::First,
                 {{m[m.attacker].flagship.value, UnitFate::Captured},
                  {prize.value, UnitFate::Captured}}});
        QVERIFY(m.shipsOf(Rig::red) == 4 && m.state.ships[prize].kingdom == Rig::red);
        QVERIFY(!m.state.leaders[ours].captor && m.state.leaders[theirs].captor == Rig::red);
        m.act(action::Relate{{}, Rig::red, Rig::blue, Stance::Neutral});
        QVERIFY(!m.state.leaders[theirs].captor);
    }

    void afterADrawEachSideKeepsWhatItTook() {
        Meeting m(3, 3);
        const ShipId ours = m[m.attacker].ships[1];
        const ShipId theirs = m[m.defender].ships[1];
        m.apply({Verdict::Draw,
                 {{ours.value, UnitFate::Captured}, {theirs.value, UnitFate::Captured}}});
        QVERIFY(m.state.ships[ours].kingdom == Rig::blue &&
                m.state.ships[theirs].kingdom == Rig::red);
    }

    void shipsOfOneNameAndAnAllysShipEachGetTheirOwnFate() {
        Meeting m(3, 3);
        const FleetId allies = m.fleet(Rig::green, Rig::coast(3), 2);
        for (Ship& ship : m.state.ships) ship.name = "Nike";
        const ShipId ours = m[m.attacker].ships[2];
        const ShipId allys = m[allies].ships[1];
        m.apply({Verdict::First, {{ours.value, UnitFate::Sunk}, {allys.value, UnitFate::Burnt}}});
        QVERIFY(m.shipsOf(Rig::red) == 2 && m.shipsOf(Rig::green) == 1 &&
                m.shipsOf(Rig::blue) == 3);
        QCOMPARE(m.state.ledger.ended().back().kingdom, Rig::green);
    }

    void aResultEnteredByHandGivesTheSameCampaignAsTheTable() {
        Meeting rolled(20, 20);
        Meeting entered(20, 20);
        rolled.act(fight, {10, 2});
        entered.act(action::Settle{Verdict::First, 2, 8});
        QVERIFY(rolled.state == entered.state);
    }

    void anImpossibleResultIsRefused() {
        const Meeting m(3, 3);
        QCOMPARE(m.objection(action::Settle{Verdict::First, 0, 4}), "too-many-losses");
        QCOMPARE(m.objection(action::Settle{Verdict::First, 3, 0}), "winner-has-nothing");
        QCOMPARE(m.objection(action::Settle{Verdict::Delay, 1, 0}), "losses-in-delay");
    }
};

PERIPLUS_SUITE(BattleTest)

} // namespace periplus::test

#include "battle_test.moc"
