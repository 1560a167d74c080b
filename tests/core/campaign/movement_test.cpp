#include "core/campaign/decision.h"
#include "core/campaign/sea/engagement.h"
#include "core/campaign/sea/sailing.h"
#include "tests/support/rig.h"
#include "tests/support/suite.h"

#include <set>

namespace periplus::test {
namespace {

using action::Sail;

int columnsSailedEastIn(Compass wind) {
    Rig rig;
    rig.state.status().wind = wind;
    const FleetId fleet = rig.fleet(Rig::red, Rig::coast(0), 5);
    rig.act(Sail{fleet, Rig::coast(14)});
    rig.play(Phase::Moves);
    return rig[fleet].water.value - Rig::coast(0).value;
}

} // namespace

class MovementTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theYearRunsFromWinterAndHasNoYearZero() {
        QCOMPARE((Date{-264, Season::Autumn}.next()), (Date{-263, Season::Winter}));
        QCOMPARE((Date{-263, Season::Winter}.next()), (Date{-263, Season::Spring}));
        QCOMPARE((Date{-1, Season::Autumn}.next()), (Date{1, Season::Winter}));
    }

    void theCompassFollowsTheTradeWind() {
        using enum Compass;
        for (const auto& [axis, winds] :
             {std::pair(WindAxis::NorthSouth, std::array{North, North, East, West, South, South}),
              {WindAxis::EastWest, {East, East, North, South, West, West}}}) {
            for (int face = 1; face <= 6; ++face) {
                Rig rig;
                rig.state.status().windAxis = axis;
                rig.play(Phase::Wind, {face});
                QCOMPARE(rig.state.status().wind, winds.at(face - 1));
            }
        }
    }

    void aFleetMovesFourOrEightWithTheWindOrTwoAgainstIt() {
        QCOMPARE(columnsSailedEastIn(Compass::North), 4);
        QCOMPARE(columnsSailedEastIn(Compass::West), 8);
        QCOMPARE(columnsSailedEastIn(Compass::East), 2);
    }

    void exactlyFortyFiveDegreesIsAcrossTheWind() {
        const MovementRules rules = Rig().world.rules.movement;
        for (const auto& [bearing, cost] : {std::pair(180.0, 1),
                                            {135.1, 1},
                                            {135.0, 2},
                                            {45.0, 2},
                                            {44.9, 4},
                                            {315.1, 4},
                                            {315.0, 2}})
            QCOMPARE(stepCost(rules, bearing, Compass::North), cost);
    }

    void aDistantGoalStandsUntilItIsReached() {
        Rig rig;
        const FleetId fleet = rig.fleet(Rig::red, Rig::home, 5);
        rig.act(Sail{fleet, Rig::ally});
        for (const int column : {4, 8}) {
            rig.play(Phase::Moves);
            QCOMPARE(rig[fleet].water, Rig::coast(column));
            QCOMPARE(rig[fleet].goal, Rig::ally);
        }
        rig.play(Phase::Moves);
        QVERIFY(rig[fleet].inPort() && rig[fleet].berth == Rig::ally && !rig[fleet].goal);
    }

    void threeMovesASeasonIsAnOption() {
        Rig rig;
        rig.world.rules.movement.movesPerSeason.value = 3;
        for (const Phase next : {Phase::Wind, Phase::Wind, Phase::Marches}) {
            rig.play(Phase::Landings);
            QCOMPARE(rig.state.status().phase, next);
        }
    }

    void aFleetPutOnABeachLeavesItWhenItSails() {
        for (const TribanId goal : {Rig::ally, Rig::coast(7)}) {
            Rig rig;
            const FleetId fleet = rig.fleet(Rig::red, Rig::home, 5);
            rig.act(action::Place{{}, fleet, Rig::sands});
            rig.act(Sail{fleet, goal});
            rig.play(Phase::Moves);
            QVERIFY(!rig[fleet].beached);
        }
    }

    void nothingSailsAcrossAnIsthmus() {
        Rig rig;
        const FleetId fleet = rig.fleet(Rig::red, Rig::home, 5);
        QCOMPARE(rig.objection(Sail{fleet, Rig::behind}), "no-route");
        QCOMPARE(rig.objection(Sail{fleet, Rig::foe}), "not-a-haven");
    }

    void eachHullKeepsToItsWaters() {
        Rig rig;
        const FleetId galleys = rig.fleet(Rig::red, Rig::coast(1), 5);
        const FleetId boats = rig.fleet(Rig::red, Rig::coast(1), 5, ShipClass::RiverCraft);
        QCOMPARE(rig.objection(Sail{galleys, Rig::estuary}), "");
        QCOMPARE(rig.objection(Sail{galleys, Rig::river}), "river-craft-only");
        QCOMPARE(rig.objection(Sail{boats, Rig::river}), "");
        QCOMPARE(rig.objection(Sail{boats, Rig::open(1)}), "no-open-sea");
        rig.act(action::Merge{boats, galleys});
        QCOMPARE(rig.objection(Sail{galleys, Rig::river}), "river-craft-only");
        QCOMPARE(rig.objection(Sail{galleys, Rig::open(1)}), "no-open-sea");
    }

    void aFleetStopsAtAnEnemyAndPinsItIfItMovesFirst() {
        std::set<TribanId> meetings;
        for (int seed = 0; seed < 20; ++seed) {
            Rig rig(Season::Summer, seed);
            const FleetId red = rig.fleet(Rig::red, Rig::coast(2), 5);
            const FleetId blue = rig.fleet(Rig::blue, Rig::coast(4), 5);
            rig.act(Sail{red, Rig::coast(6)});
            rig.act(Sail{blue, Rig::coast(0)});
            rig.play(Phase::Moves);
            QCOMPARE(rig[red].water, rig[blue].water);
            meetings.insert(rig[red].water);
            const KingdomId lastToEnter = rig[red].water == Rig::coast(4) ? Rig::red : Rig::blue;
            QCOMPARE(nextEngagement(rig.state).value_or(Engagement{}).sides[0].kingdom,
                     lastToEnter);
        }
        QCOMPARE(meetings, (std::set{Rig::coast(2), Rig::coast(4)}));
    }

    void aPortIsSafeButComingOutOfABlockadeMeansBattle() {
        Rig rig;
        const FleetId inside = rig.fleet(Rig::red, Rig::home, 5);
        rig.fleet(Rig::blue, Rig::coast(0), 9);
        rig.play(Phase::Moves);
        QVERIFY(!nextEngagement(rig.state));

        rig.state.status().phase = Phase::Orders;
        rig.act(Sail{inside, Rig::coast(3)});
        rig.play(Phase::Moves);
        QVERIFY(rig[inside].atSea() && rig[inside].water == Rig::coast(0));
        QCOMPARE(pendingDecision(rig.world, rig.state).kind, DecisionKind::Battle);
    }

    void theComputersOrdersAreSealedBeforeThePlayers() {
        Rig rig;
        const FleetId blue = rig.fleet(Rig::blue, Rig::foe, 5);
        for (const KingdomId next : {Rig::blue, Rig::green, Rig::red}) {
            QCOMPARE(pendingDecision(rig.world, rig.state).kingdom, next);
            rig.act(action::Ready{next});
        }
        QCOMPARE(rig.objection(Sail{blue, Rig::coast(13)}), "orders-sealed");
    }

    void aSplitAndAMergeLoseNoShipAndNoLeader() {
        Rig rig;
        const FleetId fleet = rig.fleet(Rig::red, Rig::coast(3), 6);
        const LeaderId leader = rig.leader(fleet, 10);
        const std::vector<ShipId> ships = rig[fleet].ships;
        QCOMPARE(rig.objection(action::Split{fleet, ships}), "nothing-left");
        QCOMPARE(rig.objection(action::Split{fleet, {ships[0], ships[0]}}), "ship-not-in-fleet");
        rig.act(action::Split{.fleet = fleet, .ships = {ships[0], ships[4]}, .leader = leader});
        const FleetId part{2};
        QVERIFY(rig[part].size() == 2 && rig[part].leader == leader && !rig[fleet].leader);
        rig.act(action::Merge{part, fleet});
        QVERIFY(rig[fleet].ships == ships && rig[fleet].leader == leader &&
                !rig.state.fleets.find(part));
    }

    void aLeaderChangesFleetsOnlyWithinOneTriban() {
        Rig rig;
        const LeaderId leader = rig.leader(rig.fleet(Rig::red, Rig::coast(3), 2), 10);
        const FleetId far = rig.fleet(Rig::red, Rig::coast(4), 2);
        QCOMPARE(rig.objection(action::Appoint{far, leader}), "leader-elsewhere");
        QCOMPARE(rig.objection(action::Appoint{rig.fleet(Rig::red, Rig::coast(3), 2), leader}), "");
        QCOMPARE(rig.objection(action::Merge{far, {1}}), "not-together");
    }
};

PERIPLUS_SUITE(MovementTest)

} // namespace periplus::test

#include "movement_test.moc"
