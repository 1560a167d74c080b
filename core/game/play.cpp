#include "core/game/play.h"

#include "core/ai/computer.h"
#include "core/base/algorithm.h"
#include "core/campaign/handoff.h"
#include "core/campaign/objection.h"
#include "core/campaign/sea/battle.h"
#include "core/campaign/sight.h"
#include "core/campaign/year.h"
#include "core/chronicle/ledger.h"
#include "core/chronicle/narrator.h"
#include "core/chronicle/words.h"
#include "core/dice/seeded_dice.h"
#include "core/game/account.h"
#include "core/game/hex_play.h"

namespace periplus {
namespace {

namespace hexes = battle::action;

/// Joins the rules to their dice, the computer and the journal, and cuts what happens into steps.
class Runner {
public:
    Runner(const Stage& stage, const OwnDice& own)
        : stage_(stage), before_(stage.state), played_{stage.state},
          fight_(stage.fight ? stage.fight->clone() : nullptr),
          seeded_(before_.status().seed, before_.status().diceDrawn),
          lots_(before_.status().seed, Purpose::Lots, before_.status().lotsDrawn),
          dice_(own, seeded_, journal_.rolls),
          turn_{stage.world, played_.state, dice_, lots_, &journal_} {}

    Played playAction(const AnyAction& action) && {
        next_.action = writeAction(action);
        try {
            std::visit([&](const auto& chosen) { play(chosen); }, action);
            dice_.finish();
        } catch (const DieNeeded& needed) {
            played_.request = {needed.die, needed.place, journal_.subject, subjectName(),
                               journal_.rolls};
        }
        return finish();
    }

    Played playSeason(Until until) && {
        next_.label = "Play " + dateText(before_.now().date());
        if (fight_) {
            letComputerPlay([] { return true; });
            conclude();
        }
        playOn(false, until);
        return finish();
    }

    Played playAmendment(const Amendment& amendment) && {
        next_.label = amendment.label;
        amendment.work(turn_);
        for (Campaign& state = played_.state;
             amendment.date && state.now().date() < *amendment.date;) {
            if (state.now().id != before_.now().id) beginStep();
            openSeason(state, state.now().date().next());
        }
        return finish();
    }

private:
    void play(const Action& action) {
        next_.label = describe(stage_.world, before_, action);
        carryOut(turn_, action);
        if (!isCorrection(action)) playOn(hasPlayer());
        if (std::holds_alternative<action::PlayOn>(action)) playUntilNeeded();
    }

    void play(const hexes::Any& action) {
        next_.label = describe(fight_.get(), action);
        std::visit(
            Overloaded{[&](const hexes::Engage& engage) { begin(engage); },
                       [&](const hexes::Give& give) { carryOut(*fight_, give, umpire_); },
                       [&](const hexes::Delegate& delegate) { playForOnePhaseOrAll(delegate); },
                       [&](const hexes::HandOver& hand) {
                           BattleRow& row = *played_.state.battles.begin();
                           (hand.side == 0 ? row.firstIsPlayers : row.secondIsPlayers) =
                               hand.player;
                       },
                       [&](const hexes::Conclude&) {
                           conclude();
                           playOn(hasPlayer());
                       }},
            action);
        // The computer answers at once, unless it has both sides and the player is watching.
        const BattleRow* row = played_.state.battle();
        if (row && (row->firstIsPlayers || row->secondIsPlayers))
            letComputerPlay([&] { return !row->isPlayers(fight_->field().mover); });
    }

    void begin(const hexes::Engage& engage) {
        const Campaign& state = played_.state;
        Encounter encounter = waitingEncounter(stage_.world, state).value_or(Encounter{});
        encounter.rules = battle::rulesetNamed(engage.rules).name;
        fight_ = beginFight(stage_.rules, encounter);
        addBattle(played_.state, *fight_,
                  engage.watch.value_or(false) ? std::array<bool, 2>{} : meeting().players);
        umpire_.tell(CombatEvent::Joined, 0);
    }

    /// A side's move or, where the sides take turns unit by unit, the whole turn.
    std::pair<int, int> boundOf(int turn, int mover) const {
        return {turn, fight_->goesUnitByUnit() ? 0 : mover};
    }

    /// For a side of the computer's own, one phase runs on to the end of its bound.
    void playForOnePhaseOrAll(const hexes::Delegate& delegate) {
        const battle::Field& field = fight_->field();
        const BattleRow row = *played_.state.battle();
        const auto start = boundOf(field.turn, field.mover);
        const auto isComputers = [&] { return !row.isPlayers(field.mover); };
        if (delegate.toEnd.value_or(false)) return letComputerPlay([] { return true; });
        if (isComputers())
            return letComputerPlay([&] {
                return isComputers() &&
                       (field.turn == 0 || boundOf(field.turn, field.mover) == start);
            });
        do {
            playForPlayer(*fight_, umpire_);
            letComputerPlay(isComputers);
        } while (delegate.turn.value_or(false) && !field.verdict && field.turn == start.first);
    }

    /// Each bound is a step of its own, so that the battle can be replayed.
    void letComputerPlay(const std::function<bool()>& goOn) {
        playComputer(*fight_, umpire_, [&] {
            if (!goOn()) return false;
            const BattleRow& row = *played_.state.battle();
            if (boundOf(row.turn, row.mover) !=
                boundOf(fight_->field().turn, fight_->field().mover))
                beginStep();
            return true;
        });
    }

    void conclude() {
        if (!played_.state.battle()->verdict) beginStep();
        const std::vector<Event> account =
            accountOf(played_.state, *fight_, meeting().kingdoms, meeting().place);
        retireBattle(played_.state);
        carryOut(turn_, resolutionOf(fight_->field().setting().encounter, fight_->result()));
        journal_.events.insert(journal_.events.begin() + 1, account.begin(), account.end());
    }

    /// Of the battle on the hexes. It is blank for one that is played alone.
    Meeting meeting() const {
        return (before_.hasCampaign() ? waitingMeeting(stage_.rules, before_) : std::nullopt)
            .value_or(Meeting{});
    }

    /// Gives no orders, season after season, until the player has some to give or news to hear.
    void playUntilNeeded() {
        constexpr int mostSeasons = 20;
        const Campaign& state = played_.state;
        const auto isNews = [&](const LogEntry& entry) {
            const auto isHis = [&](KingdomId kingdom) {
                return kingdom && state.kingdoms[kingdom].player;
            };
            return entry.weight == Weight::Great &&
                   (isHis(entry.event.kingdom) || isHis(entry.event.rival));
        };
        while (state.status().phase == Phase::Orders && !needsOrders(state) &&
               state.now().id.value - stage_.state.now().id.value < mostSeasons &&
               std::ranges::none_of(played_.events(), isNews)) {
            carryOut(turn_, action::Ready{});
            playOn(hasPlayer());
        }
    }

    /// Under the fog of war the computer works from what its kingdom knows, kept up with its own
    /// orders.
    void letComputerDecide(const Decision& decision) {
        const Campaign& state = played_.state;
        const bool fogged = state.status().fog && decision.kind == DecisionKind::Orders;
        const bool guesses =
            fogged || (state.status().fog && decision.kind == DecisionKind::Quarters);
        Campaign known = guesses ? asSeenBy(stage_.world, state, {decision.kingdom}) : Campaign();
        const Act act = [&](const Action& action) {
            if (objectionTo(stage_.world, state, action)) return;
            carryOut(turn_, action);
            if (fogged) known = asSeenBy(stage_.world, state, {decision.kingdom});
        };
        decide({stage_.world, guesses ? known : state, decision.kingdom}, decision, act,
               [&](const Event& event) { turn_.tell(event); });
    }

    bool hasPlayer() const { return std::ranges::any_of(played_.state.kingdoms, &Kingdom::player); }

    /// Up to the player's next decision or, if he is not asked, to the end of the season.
    void playOn(bool askPlayer, Until until = Until::SeasonsEnd) {
        const Campaign& state = played_.state;
        while (true) {
            if (state.now().id != before_.now().id) {
                if (!askPlayer) return;
                beginStep();
            }
            const Decision decision = pendingDecision(stage_.world, state);
            if (askPlayer && isPlayers(state, decision)) return;
            if (hasReached(until, stage_.rules, state)) return;
            if (decision.kind == DecisionKind::Proceed)
                proceed(turn_);
            else
                letComputerDecide(decision);
        }
    }

    std::string subjectName() const {
        if (!journal_.topic.empty()) return journal_.topic;
        if (played_.state.battle())
            return combat_.subject < 0
                       ? ""
                       : fight_->field().setting().entrants[combat_.subject].unit.name;
        return journal_.subject ? played_.state.fleets.recall(journal_.subject).name : "";
    }

    void beginStep() {
        closeStep();
        before_ = played_.state;
        next_ = {.follows = true};
    }

    void closeBattleStep() {
        GameState& state = played_.state;
        const std::array kingdoms = meeting().kingdoms;
        const battle::Ruleset& ruleset =
            battle::rulesetNamed(fight_->field().setting().encounter.rules);
        for (const battle::Combat& event : combat_.events)
            for (const Roll& roll : event.rolls)
                countLuck(stage_.rules,
                          kingdoms.at(ruleset.thrower(stage_.rules, roll.die(), event.side)), roll,
                          state.luck);
        next_.battle = state.battle()->id.value;
        next_.turn = state.battle()->turn;
        markDeeds(state, combat_.events);
        recordBattle(state, *fight_);
        next_.events = narrate(stage_.phrases, fight_->field().setting(), before_.now(),
                               std::exchange(combat_.events, {}), kingdoms);
    }

    void closeStep() {
        GameState& state = played_.state;
        state.status().diceDrawn = seeded_.drawn();
        state.status().lotsDrawn = lots_.drawn();
        if (state.battle()) closeBattleStep();
        for (const Event& event : journal_.events) countLuck(stage_.rules, event, state.luck);
        if (state.hasCampaign()) limitAudiences(stage_.world, state, journal_.events);
        next_.term = before_.now();
        next_.changes = changesBetween(before_, state);
        std::ranges::move(narrate(stage_.phrases, stage_.world.map, state, before_.now(),
                                  std::exchange(journal_.events, {})),
                          std::back_inserter(next_.events));
        for (LogEntry& entry : next_.events)
            for (Roll& roll : entry.event.rolls) roll.rules = state.status().rulesRevision;
        played_.steps.push_back(std::move(next_));
        addToBooks(state, before_.now(), played_.books);
        forgetEnded(state);
    }

    Played finish() {
        closeStep();
        if (played_.state.battle()) played_.fight = std::move(fight_);
        return std::move(played_);
    }

    const Stage& stage_;
    GameState before_;
    Played played_;
    std::unique_ptr<battle::Fight> fight_;
    Step next_;
    Journal journal_;
    battle::CombatLog combat_{journal_.rolls};
    SeededDice seeded_;
    Stream lots_;
    TypedDice dice_;
    Turn turn_;
    battle::Umpire umpire_{dice_, &combat_};
};

} // namespace

std::vector<LogEntry> Played::events() const {
    std::vector<LogEntry> all;
    for (const Step& step : steps) all.insert(all.end(), step.events.begin(), step.events.end());
    return all;
}

bool hasReached(Until until, const Rules& rules, const Campaign& state) {
    const std::optional<Meeting> meeting =
        until == Until::SeasonsEnd ? std::nullopt : waitingMeeting(rules, state);
    return meeting &&
           until != (meeting->element == Element::Sea ? Until::LandBattle : Until::SeaBattle);
}

Played playAction(const Stage& stage, const AnyAction& action, const OwnDice& own) {
    return Runner(stage, own).playAction(action);
}

Played playSeason(const Stage& stage, Until until) {
    return Runner(stage, {.absent = true}).playSeason(until);
}

Played playAmendment(const Stage& stage, const Amendment& amendment) {
    return Runner(stage, {.absent = true}).playAmendment(amendment);
}

} // namespace periplus
