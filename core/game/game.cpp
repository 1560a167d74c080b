#include "core/game/game.h"

#include "core/base/algorithm.h"
#include "core/base/limits.h"
#include "core/campaign/sea/battle.h"
#include "core/campaign/sight.h"
#include "core/campaign/verify.h"
#include "core/campaign/year.h"
#include "core/chronicle/narrator.h"
#include "core/chronicle/words.h"
#include "core/dice/seeded_dice.h"
#include "core/formats/action_text.h"
#include "core/formats/geojson.h"
#include "core/formats/past.h"
#include "core/formats/toml_files.h"
#include "core/formats/toml_writer.h"
#include "core/game/hex_play.h"

namespace periplus {
namespace {

constexpr std::string_view dieAwaited = "A die is waiting to be thrown. Throw it, or undo.";

constexpr std::string_view noCampaign = "This file holds one battle, and no campaign.";

auto revisionsOf(const Campaign& state) {
    const Status& status = state.status();
    return std::tuple(status.mapRevision, status.rulesRevision, status.namesRevision);
}

void expectFaces(std::span<const int> faces) {
    for (const int face : faces)
        if (face < 1) refuse("A die cannot show {}.", face);
}

} // namespace

Game::Game(std::unique_ptr<Store> store, Phrases phrases)
    : store_(std::move(store)), phrases_(std::move(phrases)) {
    catchUp();
}

void Game::begin(Store& store, const Phrases& phrases, const Setup& setup) {
    store.write([&] {
        GameState state{setup.state};
        Status& status = state.status();
        status.mapRevision = store.addRevision("map", setup.texts.map.text);
        status.rulesRevision = store.addRevision("rules", setup.texts.rules.text);
        status.namesRevision = store.addRevision("names", setup.texts.names.text);
        std::vector<Event> opening;
        if (!setup.scenario.opening.empty())
            opening.push_back({.kind = CommandEvent::Opened, .text = setup.scenario.opening});
        store.append({.label = "Begin",
                      .term = state.now(),
                      .changes = changesBetween({}, state),
                      .events = narrate(phrases, setup.world.map, state, state.now(), opening)});
        for (const Note& note : notesOfPast(phrases, setup.scenario)) store.putNote(note, {});
    });
}

void Game::begin(Store& store, const Phrases& phrases, const BattleSetup& setup) {
    const std::unique_ptr<battle::Fight> fight =
        beginFight(readRules(setup.rules), setup.encounter);
    SeededDice none(0); // deploying throws no dice
    if (setup.players[1])
        playComputer(*fight, {none}, [&] { return !setup.players[fight->field().mover]; });
    store.write([&] {
        GameState state;
        state.statuses.add({.title = setup.encounter.name,
                            .seed = setup.seed,
                            .rulesRevision = store.addRevision("rules", setup.rules.text)});
        openSeason(state, {});
        addBattle(state, *fight, setup.players);
        store.append({.label = "Begin",
                      .term = state.now(),
                      .battle = state.battle()->id.value,
                      .changes = changesBetween({}, state),
                      .events = narrate(phrases, fight->field().setting(), state.now(),
                                        {{CombatEvent::Joined}})});
    });
}

Stage Game::stageOf(const Present& present) const {
    return {*present.world, *present.rules, phrases_, present.state, present.fight.get()};
}

void Game::keep(Present& next, Played played) {
    for (const Step& step : played.steps) store_->append(step);
    next.state = std::move(played.state);
    next.fight = std::move(played.fight);
}

void Game::change(const std::function<void(Present&)>& work) {
    Present next = now_;
    store_->write([&] {
        work(next);
        // What would not open again must never be stored.
        if (next.state.hasCampaign())
            within("Periplus made a mistake, and has taken it back",
                   [&] { verify(*next.world, next.state); });
        store_->setSettings(next.settings);
        next.neighbours = store_->neighbours();
    });
    now_ = std::move(next);
    refocus();
}

void Game::lookAs(KingdomId kingdom) {
    reader_ = kingdom;
    refocus();
}

void Game::refocus() {
    if (!reader_) return;
    lens_ = {state(), state().kingdoms.select([&](const Kingdom& kingdom) {
                 return *reader_ ? kingdom.id == *reader_ : kingdom.player;
             })};
    if (lens_.isFogged()) seen_ = asSeenBy(world(), state(), lens_.viewers());
}

void Game::load(Present& next) const {
    within("The campaign is damaged", [&] {
        GameState state = store_->present();
        if (!next.world || revisionsOf(state) != revisionsOf(next.state)) {
            const auto [map, rules, names] = revisionsOf(state);
            const WorldTexts texts{{"its map", store_->revision(map)},
                                   {"its rules", store_->revision(rules)},
                                   {"its names", store_->revision(names)}};
            auto book = std::make_shared<Rulebook>(readRules(texts.rules));
            for (const int other : store_->revisions("rules"))
                if (other != rules)
                    book->others[other] = std::make_shared<Rulebook>(
                        readRules({"its earlier rules", store_->revision(other)}));
            next.rules = std::move(book);
            next.world = std::make_shared<World>(state.hasCampaign() ? texts.read() : World{});
        }
        if (state.hasCampaign())
            verify(*next.world, state);
        else if (!state.battle() || state.seasons.size() != 1)
            refuse("it has neither a map nor a battle");
        next.fight = restoreBattle(state, *next.rules);
        next.state = std::move(state);
    });
}

/// A draft that today's rules cannot replay is dropped. Nothing stored depends on it.
void Game::resumeDraft(Present& next) const {
    next.halfPlayed.reset();
    if (!next.settings.draft) return;
    try {
        const Draft& draft = *next.settings.draft;
        const AnyAction action = readAction(draft.action, next.world->map, next.state);
        if (!whyNot(next, action)) next.halfPlayed = playAction(stageOf(next), action, draft.dice);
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
    if (!next) return false;
    now_ = std::move(*next);
    refocus();
    return true;
}

const DieRequest* Game::dieRequest() const {
    return now_.halfPlayed && now_.halfPlayed->request ? &*now_.halfPlayed->request : nullptr;
}

std::optional<std::string> Game::whyNot(const AnyAction& action) const {
    return dieRequest() ? std::string(dieAwaited) : whyNot(now_, action);
}

std::optional<std::string> Game::whyNot(const Present& present, const AnyAction& action) const {
    if (const auto* onHexes = std::get_if<battle::action::Any>(&action))
        return objectionTo(*present.world, present.state, present.fight.get(), *onHexes);
    if (!present.state.hasCampaign()) return std::string(noCampaign);
    if (present.fight) return "The campaign waits for the battle on the hexes. Finish it, or undo.";
    const MaybeObjection objection =
        objectionTo(*present.world, present.state, std::get<Action>(action));
    return objection ? std::optional(explain(phrases_, *objection)) : std::nullopt;
}

std::vector<LogEntry> Game::play(Present& next, const AnyAction& action, const OwnDice& dice) {
    Played played = playAction(stageOf(next), action, dice);
    std::vector<LogEntry> events = played.events();
    const int known = next.halfPlayed ? countOf(next.halfPlayed->events()) : 0;
    events.erase(events.begin(), events.begin() + std::min(known, countOf(events)));
    if (played.request) {
        next.settings.draft = {writeAction(action), dice};
        next.halfPlayed = std::move(played);
        return events;
    }
    keep(next, std::move(played));
    next.settings.draft.reset();
    next.halfPlayed.reset();
    return events;
}

std::vector<LogEntry> Game::start(const AnyAction& action, const OwnDice& dice) {
    if (const auto reason = whyNot(action)) throw Refusal(*reason);
    std::vector<LogEntry> events;
    change([&](Present& next) { events = play(next, action, dice); });
    return lens_.filter(events);
}

std::vector<LogEntry> Game::resume(const std::function<void(OwnDice&, int)>& amend) {
    if (!now_.settings.draft) refuse("No die is waiting to be thrown.");
    Draft draft = *now_.settings.draft;
    amend(draft.dice, dieRequest()->place);
    std::vector<LogEntry> events;
    change([&](Present& next) {
        events = play(next, readAction(draft.action, world().map, next.state), draft.dice);
    });
    return lens_.filter(events);
}

std::vector<LogEntry> Game::act(const AnyAction& action) {
    return start(action, {.groups = ownDice()});
}

std::vector<LogEntry> Game::act(const AnyAction& action, std::span<const int> faces) {
    expectFaces(faces);
    return start(action, OwnDice::all(faces));
}

std::vector<LogEntry> Game::throwDice(std::span<const int> faces) {
    return resume([&](OwnDice& dice, int place) { dice.give(place, faces); });
}

std::vector<LogEntry> Game::rollTheRest() {
    return resume([](OwnDice& dice, int) {
        dice.groups.clear();
        dice.absent = true;
    });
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

int Game::advance(const Advance& how, const std::function<bool(int)>& goOn) {
    if (dieRequest()) throw Refusal(std::string(dieAwaited));
    if (!hasCampaign()) throw Refusal(std::string(noCampaign));
    const auto isDone = [&](const Present& present) {
        return hasReached(how.until, *present.rules, present.state) &&
               !(present.fight && how.settle);
    };
    if (isDone(now_)) return 0;
    if (now_.fight && !how.settle)
        refuse(
            "A battle is half fought on the hexes. Finish it, or have it settled by the computer.");
    if (tableGame() && !how.settle)
        refuse(
            "A battle is out on your table. Enter its result, or have it settled by the computer.");
    const int first = now_.state.now().id.value;
    const auto done = [&](const Present& present) { return present.state.now().id.value - first; };
    change([&](Present& next) {
        while (done(next) < how.seasons && !isDone(next) && (!goOn || goOn(done(next))))
            keep(next, playSeason(stageOf(next), how.until));
    });
    return done(now_);
}

void Game::amend(const Amendment& amendment) {
    if (dieRequest()) throw Refusal(std::string(dieAwaited));
    if (!hasCampaign()) throw Refusal(std::string(noCampaign));
    if (now_.fight || tableGame()) refuse("A battle is being fought. Finish it first, or undo.");
    change([&](Present& next) {
        const Status& status = next.state.status();
        const int map = amendment.map ? store_->addRevision("map", writeMap(*amendment.map))
                                      : status.mapRevision;
        const int rules = amendment.rules
                              ? store_->addRevision("rules", writeRules(*amendment.rules))
                              : status.rulesRevision;
        Amendment revising{amendment.label, [&](const Turn& turn) {
                               amendment.work(turn);
                               turn.state.status().mapRevision = map;
                               turn.state.status().rulesRevision = rules;
                           }};
        revising.date = amendment.date;
        const World world{amendment.map.value_or(next.world->map), next.world->rules,
                          next.world->names};
        for (const Step& step :
             playAmendment({world, *next.rules, phrases_, next.state}, revising).steps)
            store_->append(step);
        load(next);
    });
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

void Game::expectNewBranchName(const std::string& name) const {
    if (!isName(name))
        refuse("A branch needs a name of one line, and up to {} letters.", limits::nameBytes);
    for (const Branch& branch : ask(&Annals::branches))
        if (sameWords(branch.name, name)) refuse(R"(There is a branch called "{}" already.)", name);
}

void Game::branchFrom(int step, const std::string& name) {
    if (dieRequest()) throw Refusal(std::string(dieAwaited));
    expectNewBranchName(name);
    change([&](Present& next) {
        store_->switchTo(store_->addBranch(name, step));
        load(next);
    });
}

void Game::switchTo(int branch) {
    if (dieRequest()) throw Refusal(std::string(dieAwaited));
    change([&](Present& next) {
        store_->switchTo(branch);
        load(next);
    });
}

void Game::renameBranch(int branch, const std::string& name) {
    expectNewBranchName(name);
    store_->write([&] { store_->renameBranch(branch, name); });
}

} // namespace periplus
