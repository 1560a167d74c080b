#include "app/common/graphics.h"

#include <QFont>
#include <QGuiApplication>
#include <QLoggingCategory>

namespace periplus {

Graphics::Graphics() {
    if (QCoreApplication::instance()) return;
    static int count = 1;
    static std::string name = "periplus";
    static char* argument = name.data();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QLoggingCategory::setFilterRules("*.warning=false");
    application_ = std::make_unique<QGuiApplication>(count, &argument);
    QGuiApplication::setFont(QFont("Inter"));
}

Graphics::~Graphics() = default;

} // namespace periplus
