#include "app/common/environment.h"
#include "db/campaign_file.h"
#include "ui/common/theme.h"
#include "ui/paint/ink.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    using namespace periplus;
    const QApplication application(argc, argv);

    QApplication::setApplicationVersion(ui::qs(version()));
    startLog("periplus");

    QCommandLineParser parser;
    parser.setApplicationDescription("A campaign manager for solo ancient wargamers.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", "A campaign to open.", "[FILE]");
    parser.process(application);

    // The window waits only briefly for a busy file, and tries again by itself.
    const auto open = [](const Path& path) {
        return db::openStore(path, std::chrono::milliseconds(80));
    };
    ui::applyTheme(ui::rememberedTheme());
    ui::MainWindow window(installedLibrary(), {open, db::createStore});
    if (parser.positionalArguments().isEmpty())
        window.showStartPage();
    else
        window.open(parser.positionalArguments().front());
    window.show();
    return QApplication::exec();
}
