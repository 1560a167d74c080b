#pragma once

#include "core/chronicle/records.h"
#include "core/dice/typed_dice.h"
#include "core/game/annals.h"
#include "core/game/rows.h"
#include "core/game/table_game.h"

namespace periplus {

/// One node of history. It lies within one season. A turn, which is what one undo takes back, is a
/// step and those that follow from it.
struct Step {
    std::string action; ///< that began it, as text; empty if none did
    std::string label;
    bool follows = false;
    Term term;
    int battle = 0; ///< that is on the hexes at its end
    int turn = 0;   ///< of that battle, at its start
    std::vector<Change> changes;
    std::vector<LogEntry> events;
};

/// An action that is waiting for the player's dice.
struct Draft {
    std::string action;
    OwnDice dice;

    bool operator==(const Draft&) const = default;
};
BOOST_DESCRIBE_STRUCT(Draft, (), (action, dice))

/// What the file keeps outside undo.
struct Settings {
    std::vector<RollGroup> ownDice;
    std::optional<Draft> draft;
    std::vector<TableGame> tableGames; ///< the latest last; undo may bring an earlier one back
};
BOOST_DESCRIBE_STRUCT(Settings, (), (ownDice, draft, tableGames))

/// The labels of the turns on either side of the present, where there are any.
struct Neighbours {
    std::optional<std::string> undo;
    std::optional<std::string> redo;
};

/// The turn that the next undo would take back.
struct LastTurn {
    std::string action;
    std::vector<LogEntry> events;
};

/// Another program has the file for now, so the same call may succeed later.
class Busy : public Refusal {
public:
    using Refusal::Refusal;
};

/// Where a campaign is kept. Every other call must be made inside `read` or `write`, which turn any
/// failure into a Refusal that names the file.
class Store {
public:
    using Work = std::function<void()>;

    Store() = default;
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    virtual ~Store() = default;

    virtual void read(const Work& work) = 0;
    /// All of the work is kept, or none. Refuses if the store is stale.
    virtual void write(const Work& work) = 0;

    /// Whether another program has written since the last `catchUp` or `write`.
    virtual bool isStale() = 0;
    virtual void catchUp() = 0;

    virtual GameState present() = 0;
    virtual Neighbours neighbours() = 0;
    virtual LastTurn lastTurn() = 0;
    virtual void append(const Step& step) = 0;
    /// Each moves by one turn, and returns false at the end of history.
    virtual bool undo() = 0;
    virtual bool redo() = 0;

    /// Texts that never change, such as a map.
    virtual int addRevision(std::string_view kind, const std::string& text) = 0;
    virtual std::string revision(int id) = 0;
    virtual std::vector<int> revisions(std::string_view kind) = 0;

    virtual Settings settings() = 0;
    virtual void setSettings(const Settings& settings) = 0;

    /// Adds a note with no id, and rewrites one that has an id. Returns the id.
    virtual int putNote(const Note& note, std::span<const Photograph> added) = 0;

    /// Names a new branch that ends at a step, and returns its id.
    virtual int addBranch(const std::string& name, int tip) = 0;
    virtual void renameBranch(int id, const std::string& name) = 0;
    /// Moves the present to the end of a branch, which play then extends.
    virtual void switchTo(int branch) = 0;

    virtual Annals& annals() = 0;

    /// Refuses a file that is damaged, or whose history does not lead to its present.
    virtual void audit() = 0;
};

} // namespace periplus
