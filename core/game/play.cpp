#include "core/game/play.h"

#include "core/ai/computer.h"
#include "core/campaign/objection.h"
#include "core/campaign/year.h"
#include "core/chronicle/narrator.h"
#include "core/chronicle/words.h"
#include "core/dice/seeded_dice.h"
#include "core/formats/action_text.h"

namespace periplus {
namespace {

/// Joins the rules to their dice, the computer and the journal, and cuts what happens into steps.
class Runner {
public:
    Runner(const World& world, const Phrases& phrases, const Campaign& state, const OwnDice& own)
        : phrases_(phrases), before_(state), played_{state},
          seeded_(state.status().seed, state.status().diceDrawn),
          lots_(state.status().seed, Purpose::Lots, state.status().lotsDrawn),
          dice_(own, seeded_, journal_.rolls),
          turn_{world, played_.state, dice_, lots_, &journal_} {}

    Played playAction(const Action& action) && {
        next_ = {writeAction(action), describe(turn_.world, before_, action)};
        try {
            carryOut(turn_, action);
            if (!isCorrection(action))
                playOn(std::ranges::any_of(before_.kingdoms, &Kingdom::player));
            dice_.finish();
        } catch (const DieNeeded& needed) {
            played_.request = {needed.die, needed.place, journal_.subject, journal_.rolls};
        }
        closeStep();
        return std::move(played_);
    }

    Played playSeason() && {
        next_ = {.label = "Play " + dateText(before_.now().date())};
        playOn(false);
        closeStep();
        return std::move(played_);
    }

private:
    /// Up to the player's next decision or, if he is not asked, to the end of the season.
    void playOn(bool askPlayer) {
        const Campaign& state = played_.state;
        const Act act = [&](const Action& action) {
            if (!objectionTo(turn_.world, state, action)) carryOut(turn_, action);
        };
        while (true) {
            if (state.now().id != before_.now().id) {
                if (!askPlayer) return;
                closeStep();
                before_ = state;
                next_ = {.follows = true};
            }
            const Decision decision = pendingDecision(turn_.world, state);
            if (askPlayer && isPlayers(state, decision)) return;
            if (decision.kind == DecisionKind::Proceed)
                proceed(turn_);
            else
                decide({turn_.world, state, decision.kingdom}, decision, act);
        }
    }

    void closeStep() {
        Campaign& state = played_.state;
        state.status().diceDrawn = seeded_.drawn();
        state.status().lotsDrawn = lots_.drawn();
        next_.changes = changesBetween(before_, state);
        next_.events = narrate(phrases_, turn_.map(), state, before_.now(),
                               std::exchange(journal_.events, {}));
        played_.steps.push_back(std::move(next_));
        forgetEnded(state);
    }

    const Phrases& phrases_;
    Campaign before_;
    Played played_;
    Step next_;
    Journal journal_;
    SeededDice seeded_;
    Stream lots_;
    TypedDice dice_;
    Turn turn_;
};

} // namespace

std::vector<LogEntry> Played::events() const {
    std::vector<LogEntry> all;
    for (const Step& step : steps) all.insert(all.end(), step.events.begin(), step.events.end());
    return all;
}

Played playAction(const World& world, const Phrases& phrases, const Campaign& state,
                  const Action& action, const OwnDice& own) {
    return Runner(world, phrases, state, own).playAction(action);
}

Played playSeason(const World& world, const Phrases& phrases, const Campaign& state) {
    return Runner(world, phrases, state, {}).playSeason();
}

} // namespace periplus
