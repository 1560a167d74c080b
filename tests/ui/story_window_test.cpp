#include "tests/support/player.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "ui/common/charts.h"
#include "ui/diary/note_dialog.h"
#include "ui/press/photographs.h"

#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTableView>
#include <QTextBlock>
#include <QTextBrowser>

namespace periplus::test {
namespace {

/// Someone who comes back to three years of war.
struct Returner : Player {
    Returner() {
        Game game = begin(scenario("punic", 3));
        game.advance(11);
        game.addNote("Watch **Sicily**");
        window.open(ui::qs(textOf(path())));
        settle();
    }

    void view(Qt::Key number) {
        activate();
        key(number, Qt::ControlModifier);
    }

    void waitForWork() {
        settle();
        if (!QTest::qWaitFor([this] {
                settle();
                return !window.findChild<QDialog*>("progress");
            }))
            refuse("The work did not end.");
    }

    QString diary() { return find<QTextBrowser>("diary")->toPlainText(); }

    /// Clicks the link after the paragraph with some words.
    void edit(const QString& words) {
        auto* text = find<QTextBrowser>("diary");
        QTextCursor cursor = text->document()->find(words);
        cursor.setPosition(cursor.block().position() + cursor.block().length() - 3);
        text->setTextCursor(cursor);
        QTest::mouseClick(text->viewport(), Qt::LeftButton, {}, text->cursorRect().center());
        settle();
    }
};

} // namespace

class StoryWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void openingSaysWhereHeWasAndEnterOnlyGoesBackToIt() {
        Returner player;
        const QString recap = player.read("recap");
        for (const char* part :
             {"Winter, 261 BC", "Autumn, 262 BC", "Watch Sicily", "ready to be played"})
            VERIFY_HAS(recap, part);
        const Campaign before = player.state();
        player.key(Qt::Key_Return);
        VERIFY_REFUSED(player.find("recap"), "Nothing on show");
        QVERIFY(player.state() == before);
    }

    void aBarOfTheChartLeadsToItsShipsEventAndDice() {
        Returner player;
        player.view(Qt::Key_3);
        player.find<QComboBox>("Kingdom")->setCurrentText("Rome");
        auto* chart = static_cast<ui::LossChart*>(player.find("lossChart"));
        const ui::LossPlot::Block storm =
            *std::ranges::find(chart->plot().blocks(), Cause::Storm, &ui::LossPlot::Block::cause);
        QTest::mouseClick(chart, Qt::LeftButton, {},
                          chart->plot().rectOf(storm, chart->rect()).center().toPoint());
        QCOMPARE(player.find<QTableView>("Entries")->model()->rowCount(), storm.count);
        VERIFY_HAS(player.read("ledgerLines"), "The shore");
        player.press("story");
        VERIFY_HAS(player.find<QTextBrowser>("life")->toPlainText(), "was wrecked in");
    }

    void heRewordsAParagraphAndClosingKeepsIt() {
        Returner player;
        player.view(Qt::Key_4);
        player.edit("Mamertines");
        player.pick("Reword");
        player.find<QPlainTextEdit>("noteText")->setPlainText("It began at Messana.");
        QTest::keyClick(player.find("noteDialog"), Qt::Key_Escape);
        QVERIFY(player.diary().contains("It began at Messana.") &&
                !player.diary().contains("Mamertines"));

        player.edit("Watch Sicily");
        player.press("removeNote");
        VERIFY_HAS(player.diary().section("Notes that you removed", 1), "Watch Sicily");
        player.edit("Watch Sicily");
        QVERIFY(!player.diary().contains("Notes that you removed"));
    }

    void aBadPhotographIsNamedAndAGoodOneIsKept() {
        Returner player;
        player.view(Qt::Key_4);
        player.press("writeNote");
        QImage image(40, 30, QImage::Format_RGB32);
        image.fill(Qt::red);
        player.find("noteDialog")
            ->findChild<ui::PhotographStrip*>()
            ->add({ui::qs(textOf(player.write("bad.jpg", "text"))),
                   ui::qs(textOf(player.write("good.jpg", ui::encoded(image, "jpg"))))});
        QTRY_VERIFY(player.read("noteDialog").contains("bad.jpg"));
        player.press("keepNote");
        QCOMPARE(player.open().notes().back().photographs.size(), 1);
    }

    void searchListsWhatItFinds() {
        Returner player;
        player.view(Qt::Key_4);
        QTest::keyClicks(player.find<QLineEdit>("search"), "mamert");
        auto* found = player.find<QListWidget>("found");
        QCOMPARE(found->count(), 1);
        found->setCurrentRow(0);
        VERIFY_HAS(player.find<QTextBrowser>("diary")->textCursor().selectedText(),
                   "The Mamertines");
    }

    void hePublishesFromTheDiary() {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        Returner player;
        player.view(Qt::Key_4);
        player.press("publish");
        player.find<QComboBox>("From")->setCurrentText("263 BC");
        player.press("ok");
        static_cast<QDialog*>(player.find<QFileDialog>("where"))->accept();
        player.waitForWork();
        VERIFY_HAS(player.read("banner"), "test.html");
        VERIFY_HAS(ui::qs(readFile(player.path("test.html")).text), "263 to 261 BC");
    }

    void heSlidesBackBranchesAndReturns() {
        Returner player;
        const Campaign present = player.state();
        player.view(Qt::Key_6);
        QTest::keyClick(player.find<QSlider>("when"), Qt::Key_Home);
        QTest::keyClick(player.find<QSlider>("when"), Qt::Key_Right);
        QCOMPARE(player.find<QLabel>("then")->text(), "Summer, 264 BC");
        QVERIFY(player.state() == present);

        player.find<QListWidget>("moments")->setCurrentRow(0);
        player.press("branch");
        player.find<QInputDialog>("branchName")->accept();
        player.waitForWork();
        QCOMPARE(player.find<QLabel>("date")->text(), "Summer, 264 BC");
        QCOMPARE(player.find<QListWidget>("branches")->count(), 2);
        player.find<QListWidget>("branches")->setCurrentRow(0);
        player.press("switchBranch");
        player.waitForWork();
        QVERIFY(player.state() == present);
    }
};

PERIPLUS_SUITE(StoryWindowTest)

} // namespace periplus::test

#include "story_window_test.moc"
