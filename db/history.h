#pragma once

// The tree of steps, and the tables of the present that it leads to. No rule is run here.

#include "core/game/store.h"
#include "db/connection.h"
#include "db/event_log.h"

namespace periplus::db {

class History {
public:
    History(Connection& connection, EventLog& events);

    GameState present();
    Neighbours neighbours();
    void append(const Step& step);
    bool undo();
    bool redo();

    /// The first step of the turn that ends at the present.
    int turnStart();

    /// From the first step to the present.
    std::vector<int> path();
    std::vector<Change> changesOf(int step);

    int addBranch(const std::string& name, int tip);
    void renameBranch(int id, const std::string& name);
    void switchTo(int branch);

private:
    enum class Way { Back, Forward };

    int head();
    int parentOf(int step);
    bool follows(int step);
    /// The way that undo came, as far as the end of the branch.
    int childOf(int step);
    void write(const std::vector<Change>& changes, int step, Way way);
    void move(int step, Way way);

    Connection& connection_;
    EventLog& events_;
    std::vector<std::string> inserts_; ///< for each table
};

} // namespace periplus::db
