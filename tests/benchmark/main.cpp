// docs/speed.md says how to run this, and holds its figures.

#include "tests/support/sandbox.h"
#include "ui/common/theme.h"

#include <QApplication>

#include <benchmark/benchmark.h>

int main(int argc, char** argv) {
    if (!qEnvironmentVariableIsSet("DISPLAY")) qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const periplus::test::Sandbox settings;
    settings.holdSettings();
    periplus::ui::applyTheme(periplus::ui::Theme::Light);
    benchmark::Initialize(&argc, argv);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
