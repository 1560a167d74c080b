#pragma once

// The tree of steps, and the tables of the present that it leads to. No rule is run here.

#include "core/game/store.h"
#include "db/connection.h"

namespace periplus::db {

class History {
public:
    explicit History(Connection& connection);

    GameState present();
    Neighbours neighbours();
    void append(const Step& step);
    bool undo();
    bool redo();

    /// The first step of the turn that ends at the present.
    int turnStart();

    /// Replays every step from the first, and compares the result with the tables.
    void audit();

private:
    enum class Way { Back, Forward };

    int head();
    int parentOf(int step);
    bool follows(int step);
    /// Redo takes the newest branch.
    int childOf(int step);
    std::vector<Change> changesOf(int step);
    void write(const std::vector<Change>& changes, int step, Way way);
    void move(int step, Way way);

    Connection& connection_;
    std::vector<std::string> inserts_; ///< for each table
};

} // namespace periplus::db
