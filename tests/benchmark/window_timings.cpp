#include "core/campaign/sea/battle.h"
#include "core/campaign/sea/sailing.h"
#include "tests/benchmark/worlds.h"
#include "tests/support/arena.h"
#include "ui/map/map_view.h"
#include "ui/paint/hex_board.h"
#include "ui/press/battle_sheet.h"
#include "ui/press/vassal.h"
#include "ui/window/campaign_page.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QKeyEvent>
#include <QProcess>
#include <QSlider>
#include <QTabBar>
#include <QTabWidget>
#include <QThread>

#include <benchmark/benchmark.h>

namespace periplus::test {
namespace {

/// A window of 1600 by 1000, with one of the player's fleets selected.
struct OpenWindow {
    explicit OpenWindow(const Sandbox& sandbox) {
        window.resize(1600, 1000);
        window.open(ui::qs(textOf(sandbox.path())));
        window.show();
        window.page()->nextFleet();
        for (int wait = 0; wait < 50; ++wait) {
            QThread::msleep(10);
            draw();
        }
    }

    /// Twice, since laying out asks for a repaint in its turn.
    static void draw() {
        QApplication::processEvents();
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    ui::MainWindow window{library(), sqliteFiles()};
};

/// Times each call with the frame that follows it, and reports the slowest as well as the mean.
void timeFrames(benchmark::State& timer, const std::function<void(int)>& change) {
    double worst = 0;
    for (int frame = 0; timer.KeepRunning(); ++frame) {
        QElapsedTimer clock;
        clock.start();
        change(frame);
        OpenWindow::draw();
        worst = std::max(worst, static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    timer.counters["worst_ms"] = worst;
}

void panFrame(benchmark::State& timer) {
    OpenWindow open(playedFor(40, 1000));
    ui::MapView& map = open.window.page()->map();
    map.zoomBy(2.5);
    timeFrames(timer, [&](int frame) {
        QKeyEvent key(QEvent::KeyPress, frame / 8 % 2 == 0 ? Qt::Key_Left : Qt::Key_Right, {});
        QApplication::sendEvent(&map, &key);
    });
    timer.counters["tribans"] = open.window.session()->map().size();
}
BENCHMARK(panFrame)->Iterations(400)->UseRealTime();

void zoomFrame(benchmark::State& timer) {
    OpenWindow open(playedFor(40, 1000));
    timeFrames(timer, [&](int frame) {
        open.window.page()->map().zoomBy(frame / 20 % 2 == 0 ? 1.1 : 1 / 1.1);
    });
}
BENCHMARK(zoomFrame)->Iterations(400)->UseRealTime();

void drawTheCoastOfSalamis(benchmark::State& timer) {
    const auto fight = beginFight(printedRules(), library().battle("salamis"));
    while (timer.KeepRunning())
        benchmark::DoNotOptimize(ui::BoardPicture(fight->field().board(), ui::Ink::current()));
}
BENCHMARK(drawTheCoastOfSalamis);

/// With 150 ships, and one of them picked up.
void boardZoomFrame(benchmark::State& timer) {
    const Sandbox sandbox;
    const BattleSetup setup{
        mirrored("classis", 75, Locale::Strait), library().rulesText(), {true, true}};
    sqliteFiles().create(sandbox.path(),
                         [&](Store& store) { Game::begin(store, phrases(), setup); });
    for (int side = 0; side < 2; ++side) sandbox.open().act(battle::action::Give{});
    OpenWindow open(sandbox);
    timeFrames(timer,
               [&](int frame) { open.window.page()->zoomBy(frame / 10 % 2 == 0 ? 1.1 : 1 / 1.1); });
}
BENCHMARK(boardZoomFrame)->Iterations(200)->UseRealTime();

/// An order, an undo, a redo and an undo in turn, each stored and then shown.
void orderUndoOrRedoAfterSeasons(benchmark::State& timer) {
    OpenWindow open(playedFor(static_cast<int>(timer.range(0))));
    ui::Session& session = *open.window.session();
    const Fleet& fleet = *session.selected<Fleet>();
    const action::Sail order{fleet.id,
                             reachOf(session.world(), session.state(), fleet).waters().back()};
    timeFrames(timer, [&](int step) {
        if (step % 4 == 0) session.act(order);
        if (step % 4 == 2) session.redo();
        if (step % 2 == 1) session.undo();
    });
}
BENCHMARK(orderUndoOrRedoAfterSeasons)->Arg(40)->Arg(4000)->Iterations(200)->UseRealTime();

void openView(benchmark::State& timer) {
    OpenWindow open(playedFor(4000));
    QTabBar& tabs = open.window.page()->tabs();
    const auto view = static_cast<int>(timer.range(0));
    timer.SetLabel(tabs.tabText(view).toStdString());
    timeFrames(timer, [&](int) { tabs.setCurrentIndex(view); });
}
BENCHMARK(openView)->DenseRange(1, 6)->Iterations(1)->UseRealTime();

/// The luck of the dice, the leaders and the ships.
void openInnerView(benchmark::State& timer) {
    OpenWindow open(playedFor(4000));
    const auto view = static_cast<int>(timer.range(0));
    open.window.page()->tabs().setCurrentIndex(view == 0 ? 2 : 3);
    OpenWindow::draw();
    auto* tabs = open.window.findChild<QTabWidget*>(view == 0 ? "lossTabs" : "diaryTabs");
    timer.SetLabel(tabs->tabText(std::max(1, view)).toStdString());
    timeFrames(timer, [&](int) { tabs->setCurrentIndex(std::max(1, view)); });
}
BENCHMARK(openInnerView)->DenseRange(0, 2)->Iterations(1)->UseRealTime();

void slideThroughHistory(benchmark::State& timer) {
    OpenWindow open(playedFor(4000));
    open.window.page()->tabs().setCurrentIndex(5);
    OpenWindow::draw();
    auto* slider = open.window.findChild<QSlider*>("when");
    timeFrames(timer, [&](int frame) { slider->setValue(2000 + frame); });
}
BENCHMARK(slideThroughHistory)->Iterations(100)->UseRealTime();

/// The real program, from its launch until its log says that it has drawn. With no seasons, it
/// shows the start page.
void startToFirstFrame(benchmark::State& timer) {
    const auto seasons = static_cast<int>(timer.range(0));
    const QStringList file =
        seasons > 0 ? QStringList{ui::qs(textOf(playedFor(seasons).path()))} : QStringList();
    while (timer.KeepRunning()) {
        const Sandbox home;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"})
            environment.insert(name, ui::qs(textOf(home.path(""))));
        QProcess program;
        program.setProcessEnvironment(environment);
        QElapsedTimer clock;
        clock.start();
        program.start(QApplication::applicationDirPath() + "/periplus", file);
        const auto contents = [](const QString& path) {
            QFile text(path);
            return text.open(QIODevice::ReadOnly) ? text.readAll() : QByteArray();
        };
        while (!contents(ui::qs(textOf(home.path("periplus/logs/periplus.log"))))
                    .contains("First frame"))
            if (program.waitForFinished(1) || program.state() == QProcess::NotRunning)
                return timer.SkipWithError("It did not start.");
        timer.SetIterationTime(static_cast<double>(clock.nsecsElapsed()) / 1e9);
        program.waitForFinished(500);
        const QByteArray status = contents(QString("/proc/%1/status").arg(program.processId()));
        timer.counters["peak_MB"] =
            status.mid(status.indexOf("VmHWM:") + 6).simplified().split(' ')[0].toDouble() / 1024;
        program.kill();
        program.waitForFinished();
    }
}
BENCHMARK(startToFirstFrame)->Arg(0)->Arg(4000)->Iterations(5)->UseManualTime();

/// Under Galley, which has the longest rosters.
void exportBattle(benchmark::State& timer) {
    constexpr int ships = 75;
    const Sandbox sandbox;
    Game game = atBattle(sandbox, 2);
    const Engagement battle = waitingBattle(game.state()).value_or(Engagement{});
    game.act(action::Gain{.fleet = battle.sides[0].fleets[0],
                          .count = ships - battle.sides[0].ships - battle.sides[1].ships});
    TableGame table = tableGameOf(game);
    table.rules = "galley";
    while (timer.KeepRunning()) {
        const Layout layout = layOut(game, table);
        timer.counters["ships"] = layout.scale.size();
        benchmark::DoNotOptimize(timer.range(0) == 0 ? ui::battleSheetAsPdf(layout, ui::Paper::A4)
                                                     : ui::vassalModuleOf(layout));
    }
}
BENCHMARK(exportBattle)->ArgName("vassal")->Arg(0)->Arg(1);

} // namespace
} // namespace periplus::test
