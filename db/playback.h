#pragma once

#include "db/cells.h"

#include <map>

namespace periplus::db {

/// The past, rebuilt in memory from the nearest checkpoint. Going forward from the last answer
/// costs only the steps between.
class Playback {
public:
    explicit Playback(Connection& connection) : connection_(connection) {}

    /// The step must be on the path to the present.
    GameState stateAfter(int step);

private:
    bool isOnPath(int step);
    void apply(const std::string& changes);

    Connection& connection_;
    int step_ = 0;
    std::vector<std::map<int, Values>> tables_; ///< the rows in play after that step
};

} // namespace periplus::db
