#include "app/common/environment.h"

#include <QCoreApplication>
#include <QStandardPaths>

#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/spdlog.h>

namespace periplus {

Library installedLibrary() {
    const Path programs = pathFrom(QCoreApplication::applicationDirPath().toStdString());
    return Library(programs.parent_path() / "share" / "periplus");
}

void startLog(std::string_view program) {
    constexpr std::size_t bytesEach = std::size_t{1} << 20U;
    constexpr std::size_t olderFiles = 3;
    QCoreApplication::setOrganizationName("periplus");
    QCoreApplication::setApplicationName("periplus");
    const std::string folder =
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString();
    const std::string name(program);
    spdlog::set_default_logger(std::make_shared<spdlog::logger>("nowhere"));
    try {
        spdlog::set_default_logger(spdlog::rotating_logger_mt(
            name, fmt::format("{}/periplus/logs/{}.log", folder, name), bytesEach, olderFiles));
    } catch (const spdlog::spdlog_ex&) {
        return;
    }
    spdlog::set_error_handler([](const std::string&) {});
    spdlog::flush_on(spdlog::level::info);
    spdlog::info("Periplus {}", version());
}

std::string_view version() {
    return PERIPLUS_VERSION;
}

} // namespace periplus
