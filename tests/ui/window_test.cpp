#include "core/base/algorithm.h"
#include "core/campaign/corrections.h"
#include "core/campaign/politics.h"
#include "core/campaign/roster.h"
#include "tests/support/player.h"
#include "tests/support/suite.h"
#include "ui/window/long_run.h"

#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabBar>
#include <QTableView>
#include <QTextBrowser>

#include <SQLiteCpp/SQLiteCpp.h>

namespace periplus::test {
namespace {

const FleetId consular{1};
const FleetId tarentine{2};
const FleetId carthaginian{4};
const ArmyId legions{1};

/// The player commands every side, so nothing moves but by his orders.
Setup solo(Season season = Season::Spring) {
    Setup setup = scenario("punic", 1);
    for (Kingdom& kingdom : setup.state.kingdoms) kingdom.player = true;
    setup.state.seasons.begin()->season = season;
    return setup;
}

void put(Setup& setup, FleetId fleet, const char* place) {
    moor(setup.world.map, setup.state, setup.state.fleets[fleet], setup.world.map.named(place));
}

void showView(Player& player, int view) {
    auto* tabs = player.find<QTabBar>("views");
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(view).center());
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { ui::applyTheme(ui::Theme::Light); }

    void theStartPageBeginsACampaignAndContinuesIt() {
        Player player;
        QWidget* card = player.find("punic");
        for (const char* name : {"Rome", "Syracuse"})
            QTest::mouseClick(player.find(name, card), Qt::LeftButton, {}, {8, 10});
        QTest::mouseClick(player.find("begin", card), Qt::LeftButton);
        QVERIFY(!player.state().kingdoms[{1}].player && player.state().kingdoms[{3}].player);
        player.press("next");
        const Campaign left = player.state();
        player.key(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(!player.window.session());
        player.key(Qt::Key_Return);
        QVERIFY(player.state() == left);
    }

    void aYearIsPlayedWithTheMouse() {
        Player player(scenario("punic", 1, "Rome"));
        player.press("next");
        player.drag(ui::Selection(legions), ui::Selection(consular));
        QCOMPARE(player.state().fleets[consular].army, legions);
        player.hover("Olbia");
        VERIFY_HAS(player.read("inspector"), "Land at Olbia");
        VERIFY_HAS(player.read("inspector"), "16.7%");
        player.click("Olbia");
        player.drag(ui::Selection(tarentine), "Brundisium");
        QCOMPARE(player.state().fleets[tarentine].goal, player.session().map().named("Brundisium"));
        for (int presses = 0; player.state().now().date() != Date{-263, Season::Spring};
             ++presses) {
            QVERIFY(presses < 12);
            player.press("next");
        }
        QCOMPARE(player.state().armies[legions].place, player.session().map().named("Olbia"));
        QVERIFY(player.open().state() == player.state());
        showView(player, 3);
        VERIFY_HAS(player.find<QTextBrowser>("diary")->toPlainText(), "at Olbia");
    }

    void aYearIsPlayedWithTypedDice() {
        Setup setup = solo();
        put(setup, consular, "Gulf of Carthage");
        Player player(setup);
        const std::vector own{RollGroup::Wind, RollGroup::Storm, RollGroup::Winter};
        player.session().change([&](Game& game) { game.setOwnDice(own); });
        const auto type = [&](std::string_view keys) {
            for (const char key : keys) player.key(key == '\n' ? Qt::Key_Return : Qt::Key(key));
        };
        type("\n");
        VERIFY_HAS(player.read("inspector"), "Throw a D6");
        type("93"); // a D6 has no 9
        QCOMPARE(player.state().status().wind, Compass::East);
        type("\n123"); // a storm, a rocky shore, five wrecks
        QCOMPARE(player.state().fleets[consular].size(), 13);
        type("1\n5\n6"); // the summer's and the autumn's winds, and no storm
        QCOMPARE(player.session().decision().kind, DecisionKind::Quarters);
        player.press("stay");
        type("61312"); // the ten are unseen, the three are destroyed, and the spring's wind
        QVERIFY(player.state().now().date() == (Date{-263, Season::Spring}) &&
                !player.session().game().dieRequest());
        QCOMPARE(player.session().game().ledger().at(9).lost.at(Cause::Winter), 3);
        for (const LogEntry& entry : player.session().game().log())
            for (const Roll& roll : entry.event.rolls)
                QCOMPARE(roll.typed, contains(own, groupOf(roll.kind)));
    }

    void aTribanIsTakenByLandingAndSiegeWithTheMouse() {
        Player player(solo());
        const TribanId olbia = player.session().map().named("Olbia");
        player.press("next");
        player.drag(ui::Selection(legions), ui::Selection(consular));
        player.click("Olbia");
        for (int presses = 0; ownerOf(player.state(), olbia) != KingdomId{1}; ++presses) {
            QVERIFY(presses < 40);
            player.press("next");
        }
        showView(player, 3);
        VERIFY_HAS(player.find<QTextBrowser>("diary")->toPlainText(), "Olbia");
        player.open().check();
    }

    void anArmyMarchesWhereItIsClickedAndACardIsTyped() {
        Setup setup = solo(Season::Autumn);
        relate(setup.state, {1}, {2}).score = 5;
        Player player(setup);
        player.press("next");
        player.click(ui::Selection(legions));
        player.click("Roma");
        player.session().change([](Game& game) { game.setOwnDice(valuesOf<RollGroup>()); });
        player.press("next");
        QCOMPARE(player.state().armies[legions].place, player.session().map().named("Roma"));
        QTest::keyClicks(player.find("card"), "qs");
        QCOMPARE(scoreOf(player.state(), {1}, {2}), 6);
    }

    void aBattleShowsItsOddsAndCanBeOverruled() {
        Setup setup = solo(Season::Summer);
        put(setup, consular, "Mylae");
        put(setup, carthaginian, "Mylae");
        Player player(setup);
        player.press("next");
        player.press("next");
        VERIFY_HAS(player.read("inspector"), "Battle off Mylae");
        VERIFY_HAS(player.read("inspector"), "House rule");
        player.press("settle");
        player.find<QComboBox>("Losses")->setCurrentIndex(1);
        player.find<QSpinBox>("Carthage: sunk or burnt")->setValue(7);
        auto* result = player.find<QComboBox>("Result");
        result->setCurrentText("Rome wins");
        player.press("confirm");
        QCOMPARE(player.state().fleets[carthaginian].size(), 13);

        player.press("undo");
        player.press("rollAnyway");
        auto* log = player.find<QListWidget>("log");
        const auto entries = player.session().game().log();
        const auto battle = std::ranges::find_if(
            entries, [](const LogEntry& entry) { return !entry.event.factors.empty(); });
        QListWidgetItem* line = log->item(static_cast<int>(battle - entries.begin()));
        log->scrollToItem(line);
        QTest::mouseClick(log->viewport(), Qt::LeftButton, {}, log->visualItemRect(line).center());
        VERIFY_HAS(player.read("rolls"), "Sea battle at 1:1");
        player.press("overrule");
        player.press("face5"); // a delay
        QCOMPARE(player.state().ships.size(), setup.state.ships.size());
    }

    void winterQuartersShowsBothRisks() {
        Setup setup = solo(Season::Autumn);
        put(setup, consular, "Gulf of Carthage");

        Player player(setup);
        player.session().play([](Game& game) { return game.act(action::Proceed{}); });
        player.session().play([](Game& game) { return game.act(action::Ready{}, std::vector{6}); });
        VERIFY_HAS(player.read("inspector"), "Distance to a haven");
        VERIFY_HAS(player.read("inspector"), "1.33 ships lost"); // 18 ships, each 2/27
        VERIFY_HAS(player.read("inspector"), "The nearest haven");
        player.press("stay");
        const auto log = player.session().game().log();
        QCOMPARE(std::ranges::count(log, EventKind(WinterEvent::Beached),
                                    [](const LogEntry& e) { return e.event.kind; }),
                 1);
    }

    void fleetsAreSplitRenamedLedAndMerged() {
        Player player(solo());
        player.press("next");
        player.click(ui::Selection(consular));
        player.press("split");
        player.find<QSpinBox>("Ships to go")->setValue(18);
        QVERIFY(!player.find("confirm")->isEnabled());
        player.find<QSpinBox>("Ships to go")->setValue(5);
        player.press("confirm");
        const FleetId part = (player.state().fleets.end() - 1)->id;
        QCOMPARE(player.state().fleets[part].size(), 5);

        player.click(ui::Selection(part));
        player.choose("leader", "Gaius Duilius");
        player.choose("more", "Rename");
        player.find<QLineEdit>("Name")->setText("<b>Castor & Pollux");
        player.press("confirm");
        VERIFY_HAS(player.read("inspector"), "<b>Castor & Pollux\nRome");
        for (const QLabel* label : player.find("inspector")->findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);

        player.drag(ui::Selection(part), ui::Selection(consular));
        QCOMPARE(player.state().fleets[consular].size(), 18);
        QCOMPARE(player.state().leaders[player.state().fleets[consular].leader].name,
                 "Gaius Duilius");
    }

    void whatIsNotAllowedSaysWhy() {
        Player player(solo());
        player.press("next");
        player.click(ui::Selection(consular));
        const Campaign before = player.state();
        player.window.page()->showAll();
        player.hover("Sicca");
        VERIFY_HAS(player.read("inspector"), "not a port of your own");
        player.click("Sicca");
        VERIFY_HAS(player.read("banner"), "not a port of your own");
        QVERIFY(player.state() == before);
    }

    void aRecordedLossReachesTheLedgerAndTheTablesSort() {
        Player player(solo());
        player.click(ui::Selection(consular));
        player.choose("more", "Record a loss");
        player.find<QSpinBox>("Ships drawn by lot")->setValue(4);
        player.press("confirm");
        showView(player, 2);
        const QAbstractItemModel* ledger = player.find<QTableView>("Ledger")->model();
        QCOMPARE(ledger->rowCount(), 1);
        QCOMPARE(ledger->index(0, 7).data(), "4 storm");

        showView(player, 1);
        auto* fleets = player.find<QTableView>("Fleets");
        fleets->sortByColumn(2, Qt::DescendingOrder);
        QCOMPARE(fleets->model()->index(0, 0).data(), "Home fleet");
        QTest::mouseClick(fleets->viewport(), Qt::LeftButton, {}, {30, 10});
        QVERIFY(player.session().selection() == ui::Selection(carthaginian));
    }

    void aNoteLeftInTheBoxIsKept() {
        Player player(solo());
        QTest::keyClicks(player.find("note"), "3 ships short");
        player.press("next");
        QTest::keyClicks(player.find("note"), "Last words");
        QVERIFY(player.window.close());
        const std::vector<Note> notes = player.open().notes();
        QVERIFY(notes.size() == 2 && notes[0].text == "3 ships short" &&
                notes[1].text == "Last words");
    }

    void anOrderOutlastsABusyFile() {
        Player player(solo());
        player.press("next");
        SQLite::Database other(textOf(player.path()), SQLite::OPEN_READWRITE);
        other.exec("BEGIN IMMEDIATE");
        player.drag(ui::Selection(consular), "Rhegium");
        VERIFY_HAS(player.read("banner"), "Another program");
        other.exec("ROLLBACK");
        QTRY_COMPARE(player.state().fleets[consular].goal, player.session().map().named("Rhegium"));
    }

    void aFailedWriteCanBeTriedAgain() {
        Player player(solo());
        player.press("next");
        std::filesystem::rename(player.path(), player.path("elsewhere"));
        player.drag(ui::Selection(consular), "Rhegium");
        VERIFY_HAS(player.read("banner"), "moved or deleted");
        std::filesystem::rename(player.path("elsewhere"), player.path());
        player.press("retry");
        QVERIFY(player.open().state().fleets[consular].goal);
    }

    void theWindowFollowsAnotherProgramAndALongRun() {
        Player player(solo());
        player.open().advance(2);
        QTRY_COMPARE(player.find<QLabel>("date")->text(), "Autumn, 264 BC");
        ui::playSeasons(player.session(), 40, &player.window);
        QTRY_COMPARE(player.find<QLabel>("date")->text(), "Autumn, 254 BC");
    }

    void aFileThatWillNotOpenLeavesTheWindowAsItWas() {
        Player player(solo());
        player.window.open(
            ui::qs(textOf(player.write("letter.txt", "Dear Sir, I write to complain."))));
        VERIFY_HAS(player.read("banner"), "not a Periplus campaign");
        QVERIFY(player.window.session());
    }

    void theTrayAndTheForecastsLeaveTheCampaignsDiceAlone() {
        Player player(solo());
        player.press("next");
        const Campaign before = player.state();
        player.click(ui::Selection(consular));
        player.hover(ui::Selection(carthaginian));
        player.key(Qt::Key_T, Qt::ControlModifier);
        auto* procedure = player.find<QComboBox>("procedure");
        QStringList results;
        for (int i = 0; i < procedure->count(); ++i) {
            procedure->setCurrentIndex(i);
            player.press("roll");
            results << player.find<QLabel>("result")->text();
        }
        VERIFY_HAS(results[0], "2D6 comes to");
        VERIFY_HAS(results[1], "The wind blows");
        QVERIFY(player.open().state() == before);
    }

    void theWindowFitsASmallScreen() {
        Player player(scenario("aegean", 1, "Athens"));
        for (int view = 0; view < 5; ++view) {
            showView(player, view);
            QVERIFY(player.window.minimumSizeHint().width() <= 1366 &&
                    player.window.minimumSizeHint().height() <= 700);
        }
    }
};

PERIPLUS_SUITE(WindowTest)

} // namespace periplus::test

#include "window_test.moc"
