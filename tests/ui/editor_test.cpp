#include "core/campaign/forces.h"
#include "core/campaign/politics.h"
#include "tests/support/player.h"
#include "tests/support/suite.h"
#include "ui/common/canvas.h"
#include "ui/editor/house_rules.h"
#include "ui/editor/roster_dialog.h"
#include "ui/editor/world_editor.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QTableView>
#include <QTimer>

namespace periplus::test {
namespace {

struct Maker : Player {
    using Player::Player;

    /// In tenths of the map's frame.
    void clickMap(double across, double down, Qt::MouseButton pressed = Qt::LeftButton) {
        auto* canvas = static_cast<ui::Canvas*>(find("canvas"));
        const QRectF frame = canvas->camera().frame;
        QTest::mouseClick(
            canvas, pressed, {},
            canvas->camera()
                .view()
                .map(frame.topLeft() + QPointF(frame.width() * across, frame.height() * down) / 10)
                .toPoint());
    }

    void goTo(const QString& list, const QString& text) {
        auto* items = find<QListWidget>(list);
        const QListWidgetItem* item = items->findItems(text, Qt::MatchContains).at(0);
        items->scrollToItem(item);
        QTest::mouseClick(items->viewport(), Qt::LeftButton, {},
                          items->visualItemRect(item).center());
    }

    void type(int row, int column, const QString& text, const QString& name = "sheet") {
        auto* table = find<QTableView>(name);
        table->setCurrentIndex(table->model()->index(row, column));
        QTest::keyClick(table, Qt::Key_F2);
        QWidget* editor = table->indexWidget(table->currentIndex());
        if (!editor) refuse("That cell cannot be typed in.");
        QTest::keyClick(editor, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(editor, text);
        QTest::keyClick(editor, Qt::Key_Return);
        settle();
    }

    void pickFile(const QString& opener, const QString& file) {
        QTimer::singleShot(100, &window, [file] {
            auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            auto* name = dialog->findChild<QLineEdit*>();
            name->setText(file);
            QTest::keyClick(name, Qt::Key_Return);
        });
        press(opener);
    }

    void placeTribans() {
        QImage scan(800, 500, QImage::Format_RGB32);
        scan.fill(Qt::cyan);
        const QString file = ui::qs(textOf(path("scan.png")));
        scan.save(file);
        press("fromPaper");
        pickFile("loadPicture", file);
        for (const auto& [name, across, down] :
             {std::tuple("Tyre", 1, 2), {"Sidon", 1, 8}, {"Kition", 9, 2}, {"Paphos", 9, 8}}) {
            clickMap(across, down);
            QTest::keyClicks(find("pinName"), name);
        }
        for (const int down : {2, 8}) clickMap(5, down, Qt::RightButton);
        press("takeMap");
        if (!QTest::qWaitFor([&] { return window.findChild<QWidget*>("worldEditor") != nullptr; }))
            refuse("The editor did not open.");
    }
};

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCampaignIsMovedInFromPaper() {
        Maker player;
        player.placeTribans();
        player.type(1, 0, "489 BC");
        player.type(4, 0, "500 BC");
        player.press("next");
        for (const int across : {1, 9}) {
            player.clickMap(across, 2);
            player.press("add");
        }
        player.type(1, 0, "Cyprus");
        player.goTo("steps", "Relations");
        player.type(2, 0, "war");
        player.goTo("steps", "Fleets");
        player.clickMap(1, 2);
        player.press("add");
        player.type(0, 2, "5 biremes");
        player.type(0, 2, "23 triremes");
        player.type(0, 2, "1 canoe");
        VERIFY_HAS(player.find<QLabel>("problem")->text(), "canoe");
        player.press("undoEdit");
        player.press("redoEdit");
        player.goTo("steps", "The past");
        player.press("add");
        player.type(0, 3, "9");
        player.type(0, 7, "The fleet was lost off Kition.");
        player.press("finish");
        player.press("begin");

        const Game& game = player.session().game();
        QCOMPARE(game.state().status().years, 12);
        QVERIFY(atWar(game.state(), {1}, {2}) && game.world().map.scenery().picture);
        QCOMPARE(strengthOf(game.state(), {1}).ships, 23);
        QCOMPARE(game.ledger().front().start, 32);
        for (int view = 0; view < player.window.page()->tabs().count(); ++view) {
            player.window.page()->tabs().setCurrentIndex(view);
            Player::settle();
        }
        QVERIFY(player.session().change([](Game& played) { played.advance(4); }));
        game.check();
    }

    void aCampaignInPlayIsEditedAndGivenHouseRules() {
        Maker player(scenario("punic", 1, "Rome"));
        ui::openWorldEditor(library(), player.session(), &player.window);
        player.goTo("steps", "Kingdoms");
        player.type(0, 8, "14");
        player.press("finish");
        QCOMPARE(player.state().kingdoms[{1}].bank, 14);

        ui::openHouseRules(library(), player.session(), &player.window);
        player.goTo("parts", "Storm");
        player.type(1, 1, "1-3 of D6", "items");
        VERIFY_HAS(player.find<QLabel>("odds")->text(), "→");
        player.press("applyRules");
        QCOMPARE(player.session().world().rules.storm.strikes.last, 3);
    }

    void aRosterIsPreviewedInAnotherEncoding() {
        Maker player(scenario("punic", 1, "Rome"));
        const int ships = player.state().ships.size();
        ui::openRoster(player.session(),
                       player.write("navy.csv", "kingdom;fleet;class;count\nRome;Zo\xEB;trireme;4"),
                       &player.window);
        VERIFY_HAS(player.find<QLabel>("problem")->text(), "encoding");
        QTest::keyClick(player.find("encoding"), Qt::Key_Down);
        player.press("import");
        QCOMPARE(player.state().ships.size(), ships + 4);
    }

    void aBattleIsSetUpFromNothing() {
        Maker player;
        player.press("newBattle");
        player.clickMap(5, 8);
        player.clickMap(5, 8);
        QTest::keyClick(player.find("A click"), Qt::Key_Down);
        player.clickMap(5, 2);
        QTest::keyClick(player.find("A click"), Qt::Key_Down);
        player.clickMap(2, 5);
        player.press("fightDesigned");
        const Encounter& encounter = player.session().game().fight()->field().setting().encounter;
        QCOMPARE(encounter.board->terrain.size(), 1U);
        QCOMPARE(encounter.sides[0].units.at(0).facing, 1);
    }
};

PERIPLUS_SUITE(EditorTest)

} // namespace periplus::test

#include "editor_test.moc"
