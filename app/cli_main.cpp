#include "app/cli/cli.h"
#include "app/common/environment.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    // The application is gone before any command runs, so that one which draws can start its own.
    const periplus::Library library = [&] {
        int programOnly = 1; // so that Qt takes none of the arguments for its own
        const QCoreApplication application(programOnly, argv);
        periplus::startLog("periplus-cli");
        return periplus::installedLibrary();
    }();
    return periplus::cli::run(library, arguments, std::cout, std::cerr);
}
