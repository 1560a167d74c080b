#include "core/game/game.h"

#include "core/base/algorithm.h"
#include "core/campaign/verify.h"
#include "core/chronicle/narrator.h"
#include "core/chronicle/words.h"
#include "core/formats/action_text.h"

namespace periplus {
namespace {

constexpr std::string_view dieAwaited = "A die is waiting to be thrown. Throw it, or undo.";

auto revisionsOf(const Campaign& state) {
    const Status& status = state.status();
    return std::tuple(status.mapRevision, status.rulesRevision, status.namesRevision);
}

void expectFaces(std::span<const int> faces) {
    for (const int face : faces)
        if (face < 1) refuse("A die cannot show {}.", face);
}

void expectText(const std::string& text) {
    if (!isUtf8(text)) refuse("The note is not UTF-8 text.");
    if (text.find_first_not_of(" \t\r\n") == std::string::npos) refuse("The note is empty.");
}

} // namespace

Game::Game(std::unique_ptr<Store> store, Phrases phrases)
    : store_(std::move(store)), phrases_(std::move(phrases)) {
    catchUp();
}

void Game::begin(Store& store, const Phrases& phrases, const Setup& setup) {
    store.write([&] {
        Campaign state = setup.state;
        Status& status = state.status();
        status.mapRevision = store.addRevision("map", setup.texts.map.text);
        status.rulesRevision = store.addRevision("rules", setup.texts.rules.text);
        status.namesRevision = store.addRevision("names", setup.texts.names.text);
        std::vector<Event> opening;
        if (!setup.scenario.opening.empty())
            opening.push_back({.kind = CommandEvent::Opened, .text = setup.scenario.opening});
        store.append({.label = "Begin",
                      .changes = changesBetween({}, state),
                      .events = narrate(phrases, setup.world.map, state, state.now(), opening)});
    });
}

void Game::change(const std::function<void(Present&)>& work) {
    Present next = now_;
    store_->write([&] {
        work(next);
        store_->setSettings(next.settings);
        next.neighbours = store_->neighbours();
    });
    now_ = std::move(next);
}

void Game::load(Present& next) const {
    within("The campaign is damaged", [&] {
        Campaign state = store_->present();
        if (!next.world || revisionsOf(state) != revisionsOf(next.state)) {
            const auto [map, rules, names] = revisionsOf(state);
            const WorldTexts texts{{"its map", store_->revision(map)},
                                   {"its rules", store_->revision(rules)},
                                   {"its names", store_->revision(names)}};
            next.world = std::make_shared<World>(texts.read());
        }
        verify(*next.world, state);
        next.state = std::move(state);
    });
}

/// A draft that today's rules cannot replay is dropped. Nothing stored depends on it.
void Game::resumeDraft(Present& next) const {
    next.halfPlayed.reset();
    if (!next.settings.draft) return;
    try {
        const Draft& draft = *next.settings.draft;
        const Action action = readAction(draft.action, next.world->map, next.state);
        if (!objectionTo(*next.world, next.state, action))
            next.halfPlayed = playAction(*next.world, phrases_, next.state, action, draft.dice);
    } catch (const Refusal&) {
        next.halfPlayed.reset();
    }
    if (next.halfPlayed && next.halfPlayed->request) return;
    next.halfPlayed.reset();
    next.settings.draft.reset();
}

bool Game::catchUp() {
    std::optional<Present> next;
    store_->read([&] {
        if (now_.world && !store_->isStale()) return;
        next = now_;
        load(*next);
        next->settings = store_->settings();
        next->neighbours = store_->neighbours();
        resumeDraft(*next);
        store_->catchUp();
    });
    if (next) now_ = std::move(*next);
    return next.has_value();
}

const DieRequest* Game::dieRequest() const {
    return now_.halfPlayed && now_.halfPlayed->request ? &*now_.halfPlayed->request : nullptr;
}

std::optional<std::string> Game::whyNot(const Action& action) const {
    if (dieRequest()) return std::string(dieAwaited);
    const MaybeObjection objection = objectionTo(world(), state(), action);
    return objection ? std::optional(explain(phrases_, *objection)) : std::nullopt;
}

std::vector<LogEntry> Game::play(Present& next, const Action& action, const OwnDice& dice) {
    Played played = playAction(*next.world, phrases_, next.state, action, dice);
    std::vector<LogEntry> events = played.events();
    const int known = next.halfPlayed ? countOf(next.halfPlayed->events()) : 0;
    events.erase(events.begin(), events.begin() + std::min(known, countOf(events)));
    if (played.request) {
        next.settings.draft = {writeAction(action), dice};
        next.halfPlayed = std::move(played);
        return events;
    }
    for (const Step& step : played.steps) store_->append(step);
    next.state = std::move(played.state);
    next.settings.draft.reset();
    next.halfPlayed.reset();
    return events;
}

std::vector<LogEntry> Game::start(const Action& action, const OwnDice& dice) {
    if (const auto reason = whyNot(action)) throw Refusal(*reason);
    std::vector<LogEntry> events;
    change([&](Present& next) { events = play(next, action, dice); });
    return events;
}

std::vector<LogEntry> Game::resume(const std::function<void(OwnDice&, int)>& amend) {
    if (!now_.settings.draft) refuse("No die is waiting to be thrown.");
    Draft draft = *now_.settings.draft;
    amend(draft.dice, dieRequest()->place);
    std::vector<LogEntry> events;
    change([&](Present& next) {
        events = play(next, readAction(draft.action, world().map, next.state), draft.dice);
    });
    return events;
}

std::vector<LogEntry> Game::act(const Action& action) {
    return start(action, {.groups = ownDice()});
}

std::vector<LogEntry> Game::act(const Action& action, std::span<const int> faces) {
    expectFaces(faces);
    return start(action, OwnDice::all(faces));
}

std::vector<LogEntry> Game::throwDice(std::span<const int> faces) {
    return resume([&](OwnDice& dice, int place) { dice.give(place, faces); });
}

std::vector<LogEntry> Game::rollTheRest() {
    return resume([](OwnDice& dice, int) { dice.groups.clear(); });
}

bool Game::canOverrule(int entry) const {
    LastTurn last;
    store_->read([&] { last = store_->lastTurn(); });
    return !dieRequest() && !last.action.empty() &&
           std::ranges::find(last.events, entry, &LogEntry::id) != last.events.end();
}

std::vector<LogEntry> Game::overrule(int entry, int roll, int face) {
    expectFaces(std::span(&face, 1));
    if (!canOverrule(entry))
        refuse("Only a die of your last turn can be changed. Undo back to it.");
    std::vector<LogEntry> events;
    change([&](Present& next) {
        const LastTurn last = store_->lastTurn();
        OwnDice dice{.groups = ownDice()};
        for (const LogEntry& earlier : last.events) {
            const auto& rolls = earlier.event.rolls;
            if (earlier.id == entry && (roll < 0 || roll >= countOf(rolls)))
                refuse("That event has no such die.");
            for (const Roll& kept :
                 std::span(rolls).first(earlier.id == entry ? roll : rolls.size()))
                dice.answers.push_back(
                    {countOf(dice.answers), kept.typed ? kept.face : Answer::rollForMe});
            if (earlier.id == entry) break;
        }
        dice.answers.push_back({countOf(dice.answers), face});
        store_->undo();
        load(next);
        events = play(next, readAction(last.action, world().map, next.state), dice);
    });
    return events;
}

int Game::advance(int seasons, const std::function<bool(int)>& goOn) {
    if (dieRequest()) throw Refusal(std::string(dieAwaited));
    int done = 0;
    change([&](Present& next) {
        for (; done < seasons && (!goOn || goOn(done)); ++done) {
            Played played = playSeason(world(), phrases_, next.state);
            for (const Step& step : played.steps) store_->append(step);
            next.state = std::move(played.state);
        }
    });
    return done;
}

int Game::undo(int turns) {
    if (!dieRequest() && !neighbours().undo) return 0;
    int done = 0;
    change([&](Present& next) {
        for (auto& draft = next.settings.draft; draft && done < turns; ++done) {
            if (draft->dice.answers.empty())
                draft.reset();
            else
                draft->dice.answers.pop_back();
        }
        while (done < turns && store_->undo()) ++done;
        load(next);
        resumeDraft(next);
    });
    return done;
}

int Game::redo(int turns) {
    if (dieRequest()) throw Refusal(std::string(dieAwaited));
    if (!neighbours().redo) return 0;
    int done = 0;
    change([&](Present& next) {
        while (done < turns && store_->redo()) ++done;
        load(next);
    });
    return done;
}

void Game::setOwnDice(const std::vector<RollGroup>& groups) {
    change([&](Present& next) { next.settings.ownDice = groups; });
}

void Game::addNote(const std::string& text, const Subject& subject, const std::string& name) {
    expectText(text);
    // A season that a half-played turn has reached is not in the file yet.
    const Term& term = now_.state.now();
    store_->write([&] {
        store_->putNote({0, subject.id != 0 ? subject : Subject::of(term.id), name, term, text});
    });
}

void Game::rewriteNote(int id, const std::string& text) {
    expectText(text);
    store_->write([&] { store_->putNote({.id = id, .text = text}); });
}

} // namespace periplus
