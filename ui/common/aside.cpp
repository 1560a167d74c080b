#include "ui/common/aside.h"

#include <QFutureWatcher>
#include <QProgressBar>
#include <QProgressDialog>
#include <QtConcurrentRun>

#include <atomic>

namespace periplus::ui {

void runAside(Session& session, QWidget* parent, const QString& text,
              const std::function<void(Game&, const Progress&)>& work,
              const std::function<void()>& done) {
    struct Run {
        std::atomic<bool> stop = false;
        std::atomic<int> done = 0;
        std::atomic<int> outOf = 0;
    };
    const auto run = std::make_shared<Run>();
    auto* dialog = new QProgressDialog(text, QObject::tr("Stop"), 0, 0, parent);
    dialog->setObjectName("progress");
    dialog->setWindowTitle("Periplus");
    QObject::connect(dialog, &QProgressDialog::canceled, dialog, [run] { run->stop = true; });
    QObject::connect(dialog, &QObject::destroyed, [run] { run->stop = true; });

    auto* ticker = new QTimer(dialog);
    ticker->callOnTimeout(dialog, [bar = dialog->findChild<QProgressBar*>(), run] {
        bar->setMaximum(run->outOf);
        bar->setValue(run->done);
    });
    ticker->start(50);

    // The result is the failure, which is empty if the player stopped it, or none.
    using Failure = std::optional<QString>;
    auto* watcher = new QFutureWatcher<Failure>(dialog);
    QObject::connect(watcher, &QFutureWatcherBase::finished, &session,
                     [&session, dialog, watcher, done] {
                         dialog->close();
                         dialog->deleteLater();
                         session.watchFile(true);
                         session.catchUp();
                         const Failure failure = watcher->result();
                         if (failure && !failure->isEmpty()) Q_EMIT session.failed(*failure, {});
                         if (!failure && done) done();
                     });
    session.watchFile(false);
    watcher->setFuture(QtConcurrent::run([open = session.opener(), work, run]() -> Failure {
        try {
            Game game = open();
            work(game, [&](int sofar, int outOf) {
                run->done = sofar;
                run->outOf = outOf;
                if (run->stop) throw Stopped();
            });
            return std::nullopt;
        } catch (const Stopped&) {
            return QString();
        } catch (const std::exception& error) {
            return error.what();
        }
    }));
    dialog->open();
}

} // namespace periplus::ui
