#pragma once

#include "core/campaign/decision.h"
#include "core/campaign/view.h"
#include "core/game/game.h"

#include <QObject>
#include <QTimer>

namespace periplus::ui {

/// How the window reaches campaign files, which it does not otherwise know.
struct Files {
    std::function<std::unique_ptr<Store>(const Path&)> open;
    std::function<void(const Path&, const std::function<void(Store&)>&)> create;
};

using Selection = std::variant<std::monostate, FleetId, ArmyId, ShipId, LeaderId, KingdomId>;

/// The open campaign, as one object that announces its changes. No failure gets past it: each
/// becomes a message.
class Session : public QObject {
    Q_OBJECT

public:
    using Events = std::vector<LogEntry>;

    /// Refuses a file that cannot be opened.
    Session(Path path, Files files, const Phrases& phrases);

    const Path& path() const { return path_; }
    const Game& game() const { return game_; }
    const World& world() const { return game_.world(); }
    const Map& map() const { return game_.world().map; }
    const Campaign& state() const { return game_.seen(); }
    View view() const { return playersView(world(), state()); }

    /// What the player is asked. While a die is awaited or the computer has the move, nothing.
    const Decision& decision() const { return decision_; }
    bool canOrder(KingdomId kingdom) const;

    /// What each would do, if it can.
    std::optional<std::string> undoLabel() const;
    std::optional<std::string> redoLabel() const;

    const Selection& selection() const { return selection_; }
    /// Null unless one of that kind is selected.
    template <class Row>
    const Row* selected() const {
        const auto* id = std::get_if<Id<Row>>(&selection_);
        return id ? tableOf<Row>(state()).find(*id) : nullptr;
    }
    void select(const Selection& selection);

    // Each of these returns whether it was done.
    bool act(const AnyAction& action);
    bool play(const std::function<Events(Game&)>& command);
    bool throwDie(int face);
    bool overrule(int entry, int roll, int face);
    bool undo();
    bool redo();
    bool change(const std::function<void(Game&)>& command);
    /// The same, but it is never tried again.
    bool changeOnce(const std::function<void(Game&)>& command);
    /// For a dialog that shows a refusal itself, so this one throws.
    void amend(const std::function<void(Game&)>& command);
    bool attempt(const std::function<void()>& work);

    /// Another Game on the same file, for a thread of its own.
    std::function<Game()> opener() const;
    void watchFile(bool watching);
    void catchUp();

Q_SIGNALS:
    /// Before `changed`, while the views still show the old state.
    void happened(const periplus::ui::Session::Events& events);
    /// The present has jumped, by undo or from outside, so what last happened no longer holds.
    void rewound();
    void changed();
    void selectionChanged();
    /// A file has been exported.
    void wrote(const QString& path);
    /// `retry` is empty where trying again could not help.
    void failed(const QString& message, const std::function<void()>& retry);

private:
    bool play(const std::function<Events(Game&)>& command, int triesLeft);
    void announce();
    void findDecision();

    Path path_;
    Files files_;
    Game game_;
    Decision decision_;
    Selection selection_;
    QTimer watcher_;
    int commands_ = 0;
};

} // namespace periplus::ui
