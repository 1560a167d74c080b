#include "core/campaign/corrections.h"
#include "core/campaign/roster.h"
#include "tests/support/player.h"
#include "tests/support/suite.h"
#include "ui/battle/board_view.h"

#include <QPushButton>
#include <QSpinBox>

#include <set>

namespace periplus::test {
namespace {

/// Rome's first fleet meets Carthage's off Mylae, and the player has both.
Setup offMylae() {
    Setup setup = scenario("punic", 1);
    for (Kingdom& kingdom : setup.state.kingdoms) kingdom.player = true;
    setup.state.seasons.begin()->season = Season::Summer;
    for (const FleetId fleet : {FleetId{1}, FleetId{4}})
        moor(setup.world.map, setup.state, setup.state.fleets[fleet],
             setup.world.map.named("Mylae"));
    return setup;
}

struct Admiral : Player {
    explicit Admiral(const QString& button) : Player(offMylae()) {
        press("next");
        press("next");
        press(button);
    }

    /// A ready-made battle, from the start page.
    explicit Admiral(const char* battle, const char* card) {
        QTest::mouseClick(find(card, find(battle)), Qt::LeftButton);
        settle();
    }

    const battle::Field& field() { return session().game().fight()->field(); }
    ui::Hand& hand() { return window.page()->hand(); }

    QPoint pointOf(battle::Cell cell) {
        ui::BoardView& board = window.page()->board();
        return board.mapTo(&window, board.positionOf(ui::centreOf(field().board().hexOf(cell))));
    }

    void clickOn(battle::Cell cell) {
        QTest::mouseMove(window.windowHandle(), pointOf(cell));
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, pointOf(cell));
        settle();
    }

    /// Clicks a ship that can attack, and then its target. Returns whether there was one.
    bool attack() {
        std::vector<battle::Option> options;
        for (int unit = 0; unit < field().size(); ++unit) {
            session().game().fight()->listOptions(unit, options);
            for (const battle::Option& option : options) {
                if (!option.order.isAttack()) continue;
                window.page()->showAll();
                key(Qt::Key_Escape);
                clickOn(field()[unit].cell);
                clickOn(field()[option.order.target].cell);
                return true;
            }
        }
        return false;
    }
};

} // namespace

class BoardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBattleFoughtWithTheMouseReachesTheFleetAndTheLedger() {
        for (const char* button : {"fight-ram-or-die", "fight-classis", "fight-galley"}) {
            Admiral player(button);
            const int ships = player.state().ships.size();
            int attacks = 0;
            for (int step = 0; step < 2000 && !player.field().verdict; ++step) {
                if (attacks < 12 && player.attack()) {
                    QVERIFY(
                        !player.session().game().neighbours().undo.value_or("").starts_with("Let"));
                    ++attacks;
                } else {
                    player.press("captain");
                }
            }
            QVERIFY(attacks > 0 && player.field().verdict);
            player.press("next");
            QVERIFY(!player.session().game().fight() && player.map().isVisible());
            int lost = 0;
            int prizes = 0;
            for (LedgerRow& row : player.session().game().ledger()) {
                lost += totalOf(row.lost);
                prizes += totalOf(row.gained);
            }
            QVERIFY(lost > 0);
            QCOMPARE(player.state().ships.size(), ships - lost + prizes);
            player.session().game().check();
        }
    }

    void aSelectionMovesTogetherAndIsUndoneAsOne() {
        Admiral player("fight-ram-or-die");
        player.press("next");
        player.press("next");
        const battle::Field before = player.field();
        player.window.page()->showAll();
        player.clickOn(before[before.first(before.mover)].cell);
        player.key(Qt::Key_A, Qt::ControlModifier);
        const battle::Unit lead = before[player.hand().units().front()];
        const int ahead = before.board().step(lead.facing);
        player.clickOn(lead.cell + ahead);
        for (int unit = before.first(before.mover); unit < before.last(before.mover); ++unit)
            QCOMPARE(player.field()[unit].cell, before[unit].cell + ahead);
        player.press("undo");
        for (int unit = 0; unit < before.size(); ++unit)
            QVERIFY(player.field()[unit] == before[unit]);
    }

    void theComputerCanBeWatchedOrTheBattleBrokenOff() {
        Admiral watcher("watch-classis");
        watcher.press("toEnd");
        QVERIFY(watcher.field().verdict && watcher.field().turn > 1);
        watcher.press("undo");
        watcher.press("handOver0");
        watcher.press("concede");
        QVERIFY(watcher.field().verdict == Verdict::Second);
    }

    void actiumAndHamboneAreFoughtWithTheMouse() {
        for (const char* name : {"actium", "hambone"}) {
            Admiral player(name, "fight");
            std::set<std::string> verbs;
            for (int step = 0; step < 3000 && !player.field().verdict; ++step) {
                if (step < 150 && player.attack()) {
                    const std::string label =
                        player.session().game().neighbours().undo.value_or("");
                    verbs.insert(label.substr(0, label.find(' ')));
                } else {
                    player.press("captain");
                }
            }
            QVERIFY(player.field().verdict && verbs.contains("Shoot") && verbs.size() > 1);
        }
    }

    void theShipyardBuildsToItsBudgetAndLaunchesABattle() {
        Player player;
        player.press("openShipyard");
        QWidget* yard = player.find("shipyard");
        auto* fight = yard->findChild<QPushButton*>("fight");
        auto* ships = yard->findChild<QSpinBox*>("Ships");
        QCOMPARE(ships->value(), 250'000 / 16'480);
        ships->setValue(ships->value() + 1);
        QVERIFY(!fight->isEnabled());
        VERIFY_HAS(player.read("shipyard"), "13,680 gp over its budget");
        yard->findChild<QSpinBox*>("Onagers")->setValue(0);
        ships->setValue(3);
        fight->click();
        const battle::Fight& battle = *player.session().game().fight();
        QCOMPARE(battle.field().last(0), 3);
        QCOMPARE(battle.sheetOf(0)[1].whole, 40);
    }

    void aReadyMadeBattleOpensFromTheStartPage() {
        Player player;
        QTest::mouseClick(player.find("fight", player.find("salamis")), Qt::LeftButton);
        QVERIFY(!player.session().game().hasCampaign());
        QCOMPARE(player.session().game().fight()->field().size(), 75);
        VERIFY_HAS(player.read("battlePanel"), "Salamis");
    }
};

PERIPLUS_SUITE(BoardTest)

} // namespace periplus::test

#include "board_test.moc"
