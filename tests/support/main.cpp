// periplus-tests [SUITE [QtTest's own arguments]]

#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QApplication>

int main(int argc, char** argv) {
    using namespace periplus::test;
    const QApplication application(argc, argv);
    const Sandbox settings;
    settings.holdSettings();
    if (argc > 1) return QTest::qExec(suites().at(argv[1])().get(), argc - 1, argv + 1);
    int failures = 0;
    for (const auto& [name, make] : suites()) failures += QTest::qExec(make().get());
    return failures > 0 ? 1 : 0;
}
