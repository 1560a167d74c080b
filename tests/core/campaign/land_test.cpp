#include "core/campaign/factors.h"
#include "core/campaign/forces.h"
#include "core/campaign/handoff.h"
#include "core/campaign/land/field_battle.h"
#include "core/campaign/land/marching.h"
#include "core/campaign/land/siege.h"
#include "core/campaign/land/supply.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"
#include "tests/support/rig.h"
#include "tests/support/suite.h"

namespace periplus::test {
namespace {

int valueOf(const Marchland& rig, ArmyId army) {
    return combatantOf(rig.world.rules, rig.state, hostOf(rig.world.rules, rig.state, {army}))
        .value;
}

} // namespace

class LandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void militiaMakeUpOnlyTheLargestArmy() {
        Marchland rig;
        const ArmyId army = rig.army(Rig::red, Rig::home, 7);
        QCOMPARE(valueOf(rig, army), 19);
        rig.act(action::Divide{army, 3});
        QCOMPARE(valueOf(rig, army), 16);
        QCOMPARE(valueOf(rig, {army.value + 1}), 6);
    }

    void sixteenUnitsCountAndAWarriorAddsHisRenown() {
        Marchland rig;
        const ArmyId army = rig.army(Rig::red, Rig::home, 19);
        const LeaderId warrior = rig.officer(Rig::red, Office::Warrior, 0);
        rig.act(action::Lead{army, warrior});
        for (const auto& [score, value] : {std::pair(24, 32), {25, 36}, {35, 40}}) {
            rig.state.leaders[warrior].landScore = score;
            QCOMPARE(valueOf(rig, army), value);
        }
    }

    void anArmyMovesTwoTribansAndAForestEndsTheMove() {
        Marchland rig;
        const ArmyId army = rig.army(Rig::red, Rig::home, 8);
        rig.act(action::March{army, Rig::foe});
        rig.run({}, marchArmies);
        QVERIFY(rig.state.armies[army].place == Marchland::road(1));
        rig.run({3}, marchArmies);
        QVERIFY(rig.state.armies[army].place == Marchland::road(2));
        rig.run({6}, marchArmies);
        QVERIFY(rig.state.armies[army].place == Marchland::road(4));
        QCOMPARE(rig.unitsOf(Rig::red), 6);
    }

    void anEnemyArmyEndsTheMove() {
        Marchland rig;
        const ArmyId army = rig.army(Rig::red, Marchland::road(2), 8);
        rig.army(Rig::blue, Marchland::road(3), 8);
        rig.act(action::March{army, Rig::foe});
        rig.run({1}, marchArmies);
        QVERIFY(rig.state.armies[army].place == Marchland::road(3));
    }

    void aMarchIsRefusedByItsCause() {
        Marchland rig;
        const ArmyId army = rig.army(Rig::red, Rig::home, 8);
        QCOMPARE(rig.objection(action::March{army, Rig::coast(0)}), "not-land");
        QCOMPARE(rig.objection(action::March{army, Rig::sands}), "no-road");
        setStance(rig.state, Rig::red, Rig::blue, Stance::Neutral);
        QCOMPARE(rig.objection(action::March{army, Rig::foe}), "neutral-land");
    }

    void supplyLossesFollowTheTable() {
        const Marchland rig;
        const std::array lost{0, 0, 0, 1, 1, 2, 2, 3};
        for (int total = 1; total <= 8; ++total)
            QCOMPARE(lossesOn(rig.world.rules.armies, total), lost.at(total - 1));
    }

    void anArmyOfOverTwentyRollsInSummerEvenInSupply() {
        const auto rollOf = [](Season season, int units, TribanId land) {
            Marchland rig(season);
            return supplyRollAt(rig.world, rig.state,
                                rig.state.armies[rig.army(Rig::red, land, units)], land)
                .value_or(-1);
        };
        QCOMPARE(rollOf(Season::Summer, 20, Rig::home), -1);
        QCOMPARE(rollOf(Season::Spring, 21, Rig::home), -1);
        QCOMPARE(rollOf(Season::Summer, 21, Rig::home), 0);
        QCOMPARE(rollOf(Season::Summer, 20, Rig::foe), 0);
        QCOMPARE(rollOf(Season::Summer, 21, Rig::foe), 2);
    }

    void supplyComesFromAlliesAndFleetsButNotUnderSiege() {
        Marchland rig;
        const auto fed = [&](TribanId land) {
            return isInSupply(rig.world.map, rig.state, Rig::red, land);
        };
        QVERIFY(fed(Rig::ally) && fed(Marchland::road(1)) && !fed(Rig::foe));
        rig.fleet(Rig::red, Rig::coast(14), 3);
        rig.army(Rig::blue, Marchland::road(1), 3);
        QVERIFY(fed(Rig::foe) && !fed(Marchland::road(1)));
    }

    void eachMoveHomeCostsARollAndAStrandedArmyRollsOnce() {
        Marchland rig(Season::Autumn);
        const ArmyId marching = rig.army(Rig::red, Marchland::road(4), 8);
        const ArmyId stranded = rig.army(Rig::red, Rig::sands, 8);
        rig.run({4, 6, 5}, bringArmiesHome);
        QVERIFY(rig.state.armies[marching].place == Marchland::road(1));
        QCOMPARE(rig.state.armies[marching].units, 5);
        QCOMPARE(rig.state.armies[stranded].units, 7);
    }

    void theLoserFallsBackOrIsLost() {
        for (const TribanId field : {Marchland::road(3), Rig::sands}) {
            Marchland rig;
            rig.state.armies[rig.army(Rig::red, field, 16)].arrival = 1;
            rig.army(Rig::blue, field, 8);
            rig.state.status().phase = Phase::Fields;
            const FieldBattle battle =
                waitingFieldBattle(rig.world.rules, rig.state).value_or(FieldBattle{});
            QVERIFY(battle.sides[0].kingdom == Rig::red);
            rig.run({}, [&](const Turn& turn) {
                applyTally(turn, battle, {.verdict = Verdict::First, .lost = {1, 3}});
            });
            QCOMPARE(rig.unitsOf(Rig::red), 15);
            QCOMPARE(rig.unitsOf(Rig::blue), field == Rig::sands ? 0 : 5);
            QVERIFY(!hasEnemyArmyAt(rig.state, Rig::red, field));
            QCOMPARE(rig.holding(Marchland::road(3)).blight, field == Rig::sands ? 0 : 1);
        }
    }

    void theDeadRecoverAndTheWorstHitUnitsAreLost() {
        // Blue has four regulars, and eight militia. Of 60 dead, 9 recover, and 51 make two units.
        for (const bool militiaFell : {false, true}) {
            Marchland rig;
            rig.state.kingdoms[Rig::red].troops = rig.state.kingdoms[Rig::blue].troops = "roman";
            rig.state.armies[rig.army(Rig::red, Marchland::road(3), 16)].arrival = 1;
            rig.army(Rig::blue, Marchland::road(3), 4);
            rig.state.status().phase = Phase::Fields;
            const Encounter encounter =
                waitingEncounter(rig.world, rig.state).value_or(Encounter{});
            QCOMPARE(encounter.sides[0].units.at(8).name, "second hastati of Red");
            QCOMPARE(encounter.sides[1].units.at(4).class_, "militia");

            action::Resolve resolve{.result = Verdict::First, .dead = std::vector<int>(28)};
            resolve.dead[0] = resolve.dead[1] = 30;
            for (int unit = 0; unit < 3; ++unit) resolve.dead[(militiaFell ? 20 : 16) + unit] = 20;
            rig.act(resolve);
            QCOMPARE(rig.unitsOf(Rig::red), 14);
            QCOMPARE(rig.unitsOf(Rig::blue), militiaFell ? 4 : 2);
        }
    }

    void aCapitalAndAnOpenPortResistASiege() {
        Marchland rig;
        const ArmyId army = rig.army(Rig::red, Rig::foe, 8);
        const auto modifier = [&] {
            return sumOf(siegeFactors(rig.world, rig.state, rig.state.armies[army], Rig::foe));
        };
        QCOMPARE(modifier(), -2);
        rig.fleet(Rig::green, Rig::coast(14), 3);
        QCOMPARE(modifier(), -1);
    }

    void aSiegeGrowsEasierAndBlightsTheLand() {
        Marchland rig;
        const TribanId town = Marchland::road(3);
        rig.state.kingdoms[Rig::red].realm = Realm::Kingdom;
        rig.army(Rig::red, town, 8);
        rig.run({1}, pressSieges);
        QCOMPARE(rig.unitsOf(Rig::red), 7);
        QCOMPARE(rig.holding(town).blight, 2);
        rig.run({4}, pressSieges);
        QVERIFY(ownerOf(rig.state, town) == Rig::blue);
        rig.run({4}, pressSieges);
        QVERIFY(ownerOf(rig.state, town) == Rig::red);
        QCOMPARE(rig.holding(town).blight, 4);
        QCOMPARE(yieldOf(rig.world.rules, rig.holding(town)).units, 2);
    }

    void aCivilWarDoublesTheBlight() {
        Marchland rig;
        relate(rig.state, Rig::red, Rig::blue).civil = true;
        rig.army(Rig::red, Marchland::road(3), 8);
        rig.run({2}, pressSieges);
        QCOMPARE(rig.holding(Marchland::road(3)).blight, 4);
    }

    void aStartingPlaceIsDicedOnceInSpring() {
        Marchland rig(Season::Spring);
        rig.state.holdings.add({{Marchland::road(2).value}, Rig::blue});
        rig.holding(Marchland::road(3)).kingdom = Rig::red;
        const ArmyId army = rig.army(Rig::red, Rig::home, 8);
        rig.act(action::DiceStart{army}, {2});
        QVERIFY(rig.state.armies[army].place == Marchland::road(3));
        QCOMPARE(rig.objection(action::DiceStart{army}), "no-starting-place");
    }
};

PERIPLUS_SUITE(LandTest)

} // namespace periplus::test

#include "land_test.moc"
