#include "ui/common/session.h"

#include "core/base/algorithm.h"
#include "core/campaign/forces.h"
#include "ui/paint/ink.h"

#include <spdlog/spdlog.h>

namespace periplus::ui {
namespace {

constexpr int watchMilliseconds = 700;
constexpr int retryMilliseconds = 250;
constexpr int retries = 40;

} // namespace

Session::Session(Path path, Files files, const Phrases& phrases)
    : path_(std::move(path)), files_(std::move(files)), game_(files_.open(path_), phrases) {
    game_.lookAs({});
    findDecision();
    connect(&watcher_, &QTimer::timeout, this, &Session::catchUp);
    watchFile(true);
}

bool Session::canOrder(KingdomId kingdom) const {
    const Kingdom& own = state().kingdoms[kingdom];
    return decision_.kind == DecisionKind::Orders && own.player && !own.sealed;
}

void Session::select(const Selection& selection) {
    if (std::exchange(selection_, selection) != selection) Q_EMIT selectionChanged();
}

bool Session::act(const AnyAction& action) {
    if (const auto reason = game_.whyNot(action)) {
        Q_EMIT failed(qs(*reason), {});
        return false;
    }
    return play([action](Game& game) { return game.act(action); });
}

bool Session::play(const std::function<Events(Game&)>& command) {
    return play(command, retries);
}

bool Session::play(const std::function<Events(Game&)>& command, int triesLeft) {
    const int number = ++commands_;
    // A command is tried again only while it is still the last thing that the player asked for.
    const auto retry = [this, command, number](int tries) {
        if (commands_ == number) play(command, tries);
    };
    Events events;
    try {
        events = command(game_);
    } catch (const Busy& busy) {
        if (triesLeft == 0) {
            Q_EMIT failed(qs(busy.what()), [retry] { retry(retries); });
            return false;
        }
        Q_EMIT failed(tr("Another program is using the file. Waiting for it…"), {});
        QTimer::singleShot(retryMilliseconds, this, [retry, triesLeft] { retry(triesLeft - 1); });
        return false;
    } catch (const std::exception& error) {
        spdlog::warn("Not done: {}", error.what());
        catchUp();
        Q_EMIT failed(qs(error.what()), [retry] { retry(retries); });
        return false;
    }
    Q_EMIT happened(events);
    announce();
    return true;
}

bool Session::throwDie(int face) {
    return play([face](Game& game) { return game.throwDice(std::span(&face, 1)); });
}

bool Session::overrule(int entry, int roll, int face) {
    const bool done = change([=](Game& game) { game.overrule(entry, roll, face); });
    Q_EMIT rewound();
    return done;
}

std::optional<std::string> Session::undoLabel() const {
    return game_.dieRequest() ? "Back one die" : game_.neighbours().undo;
}

std::optional<std::string> Session::redoLabel() const {
    return game_.dieRequest() ? std::nullopt : game_.neighbours().redo;
}

bool Session::undo() {
    Q_EMIT rewound();
    return change([](Game& game) { game.undo(); });
}

bool Session::redo() {
    Q_EMIT rewound();
    return change([](Game& game) { game.redo(); });
}

bool Session::change(const std::function<void(Game&)>& command) {
    return play([command](Game& game) {
        command(game);
        return Events();
    });
}

bool Session::changeOnce(const std::function<void(Game&)>& command) {
    catchUp();
    if (!attempt([&] { command(game_); })) return false;
    announce();
    return true;
}

void Session::amend(const std::function<void(Game&)>& command) {
    catchUp();
    command(game_);

    Q_EMIT rewound();
    announce();
}

bool Session::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::exception& error) {
        spdlog::warn("Not done: {}", error.what());
        Q_EMIT failed(qs(error.what()), {});
        return false;
    }
}

std::function<Game()> Session::opener() const {
    return [path = path_, open = files_.open, phrases = game_.phrases()] {
        Game game(open(path), phrases);
        game.lookAs({});
        return game;
    };
}

void Session::watchFile(bool watching) {
    if (watching)
        watcher_.start(watchMilliseconds);
    else
        watcher_.stop();
}

void Session::catchUp() {
    try {
        if (!game_.catchUp()) return;
        Q_EMIT rewound();
        announce();
    } catch (const Busy&) {
        return; // until the next look
    } catch (const std::exception& error) {
        Q_EMIT failed(qs(error.what()), {});
    }
}

void Session::announce() {
    findDecision();
    const bool gone =
        std::visit(Overloaded{[](std::monostate) { return false; },
                              [&]<class Row>(Id<Row>) { return selected<Row>() == nullptr; }},
                   selection_);
    if (gone) selection_ = {};
    // An army that has gone aboard takes its orders through its fleet.
    if (const Army* army = selected<Army>(); army && !army->place)
        selection_ = carrierOf(state(), army->id);
    Q_EMIT changed();
}

void Session::findDecision() {
    decision_ =
        game_.dieRequest() || game_.fight() ? Decision{} : pendingDecision(world(), game_.state());
    if (!isPlayers(state(), decision_)) decision_ = {};
}

} // namespace periplus::ui
