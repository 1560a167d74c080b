#include "tests/support/playout.h"

#include "core/ai/computer.h"
#include "core/base/algorithm.h"
#include "core/campaign/objection.h"
#include "core/campaign/verify.h"
#include "core/campaign/year.h"
#include "core/dice/seeded_dice.h"

namespace periplus::test {

std::vector<Event> playOut(const World& world, Campaign& state, int seasons) {
    SeededDice dice(state.status().seed, state.status().diceDrawn);
    Stream lots(state.status().seed, Purpose::Lots, state.status().lotsDrawn);
    Journal journal;
    const Turn turn{world, state, dice, lots, &journal};
    for (const int last = state.now().id.value + seasons; state.now().id.value < last;) {
        const Decision decision = pendingDecision(world, state);
        if (decision.kind == DecisionKind::Proceed) proceed(turn);
        decide({world, state, decision.kingdom}, decision, [&](const Action& action) {
            if (const auto objection = objectionTo(world, state, action))
                refuse("{}, to action {}", nameOf(*objection), action.index());
            carryOut(turn, action);
        });
    }
    state.status().diceDrawn = dice.drawn();
    state.status().lotsDrawn = lots.drawn();
    verify(world, state);
    return journal.events;
}

int countIn(const std::vector<Event>& events, std::initializer_list<EventKind> kinds) {
    return static_cast<int>(std::ranges::count_if(
        events, [&](const Event& event) { return contains(kinds, event.kind); }));
}

} // namespace periplus::test
