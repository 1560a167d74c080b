#include "tests/support/sandbox.h"

#include "core/formats/lookup.h"
#include "db/campaign_file.h"

#include <QCoreApplication>
#include <QSettings>

#include <SQLiteCpp/SQLiteCpp.h>
#include <spdlog/spdlog.h>

#include <fstream>

namespace periplus::test {

Path dataFolder() {
    return pathFrom(PERIPLUS_DATA);
}

const Library& library() {
    static const Library bundled(dataFolder());
    return bundled;
}

const Phrases& phrases() {
    static const Phrases bundled = library().phrases();
    return bundled;
}

ui::Files sqliteFiles() {
    return {[](const Path& path) { return db::openStore(path, std::chrono::milliseconds(20)); },
            db::createStore};
}

Setup scenario(const std::string& name, int seed, const std::string& player) {
    static std::map<std::string, Setup> known;
    if (!known.contains(name)) known[name] = library().setUp(name);
    Setup setup = known[name];
    setup.state.status().seed = seed;
    if (!player.empty()) setup.state.kingdoms[lookUp(setup.state.kingdoms, player)].player = true;
    return setup;
}

Path Sandbox::path(const std::string& name) const {
    return pathFrom(folder_.path().toStdString()) / pathFrom(name);
}

Path Sandbox::write(const std::string& name, const std::string& text) const {
    std::ofstream(path(name), std::ios::binary) << text;
    return path(name);
}

Game Sandbox::begin(const Setup& setup, const std::string& name) const {
    db::createStore(path(name), [&](Store& store) { Game::begin(store, phrases(), setup); });
    return open(name);
}

Game Sandbox::open(const std::string& name) const {
    return {sqliteFiles().open(path(name)), phrases()};
}

std::string Sandbox::sql(const std::string& statement) const {
    SQLite::Database database(textOf(path()), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    SQLite::Statement query(database, statement);
    return query.executeStep() ? query.getColumn(0).getString() : "";
}

void Sandbox::holdSettings() const {
    QCoreApplication::setOrganizationName("periplus-tests");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder_.path());
    spdlog::set_level(spdlog::level::off);
}

} // namespace periplus::test
