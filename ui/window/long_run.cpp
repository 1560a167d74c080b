#include "ui/window/long_run.h"

#include <QFutureWatcher>
#include <QProgressBar>
#include <QProgressDialog>
#include <QtConcurrentRun>

namespace periplus::ui {

void playSeasons(Session& session, int seasons, QWidget* parent) {
    struct Run {
        std::atomic<bool> stop = false;
        std::atomic<int> played = 0;
    };
    const auto run = std::make_shared<Run>();
    auto* dialog = new QProgressDialog(QObject::tr("The computer is playing…"), QObject::tr("Stop"),
                                       0, seasons + 1, parent);
    dialog->setObjectName("progress");
    dialog->setWindowTitle("Periplus");
    QObject::connect(dialog, &QProgressDialog::canceled, dialog, [run] { run->stop = true; });
    QObject::connect(dialog, &QObject::destroyed, [run] { run->stop = true; });
    auto* ticker = new QTimer(dialog);
    QObject::connect(ticker, &QTimer::timeout, dialog, [dialog, run] {
        if (!run->stop) dialog->findChild<QProgressBar*>()->setValue(run->played);
    });
    ticker->start(50);

    auto* watcher = new QFutureWatcher<QString>(dialog);
    QObject::connect(watcher, &QFutureWatcherBase::finished, &session, [&session, dialog, watcher] {
        dialog->close();
        dialog->deleteLater();
        session.watchFile(true);
        session.catchUp();
        if (!watcher->result().isEmpty()) Q_EMIT session.failed(watcher->result(), {});
    });
    session.watchFile(false);
    watcher->setFuture(QtConcurrent::run([open = session.opener(), seasons, run]() -> QString {
        try {
            open().advance(seasons, [&](int played) {
                run->played = played;
                return !run->stop;
            });
            return {};
        } catch (const std::exception& error) {
            return error.what();
        }
    }));
    dialog->open();
}

} // namespace periplus::ui
