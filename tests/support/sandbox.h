#pragma once

#include "core/game/game.h"
#include "ui/common/session.h"

#include <QTemporaryDir>

namespace periplus::test {

const Library& library();
const Phrases& phrases();
Path dataFolder();
ui::Files sqliteFiles();

/// A bundled scenario with a seed, and the player's kingdom if he has one.
Setup scenario(const std::string& name, int seed, const std::string& player = {});

/// A folder that lasts as long as a test.
class Sandbox {
public:
    Path path(const std::string& name = "test.periplus") const;
    Path write(const std::string& name, const std::string& text) const;

    Game begin(const Setup& setup, const std::string& name = "test.periplus") const;
    Game open(const std::string& name = "test.periplus") const;

    /// Runs SQL on the campaign as another program would, and returns the first value, if any.
    std::string sql(const std::string& statement) const;

    /// Keeps the player's real settings and log out of the tests' way.
    void holdSettings() const;

private:
    QTemporaryDir folder_;
};

} // namespace periplus::test
