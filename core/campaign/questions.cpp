#include "core/campaign/questions.h"

#include "core/base/algorithm.h"

namespace periplus {
namespace {

/// From 0, which is also the answer of a procedure that is off.
std::optional<int> ask(const Turn& turn, Handling handling, RollKind question, int answers,
                       const std::string& topic) {
    if (handling != Handling::Ask)
        return handling == Handling::Off ? std::optional(0) : std::nullopt;
    if (turn.journal) turn.journal->topic = topic;
    const int face = turn.dice.face({question, leaveToRules + answers});
    if (turn.journal) turn.journal->topic.clear();
    turn.tell({.kind = CorrectionEvent::Answered, .text = topic});
    return face == leaveToRules ? std::nullopt : std::optional(face - firstAnswer);
}

std::optional<bool> isYes(std::optional<int> answer) {
    return answer ? std::optional(*answer > 0) : std::nullopt;
}

} // namespace

std::optional<bool> askSiege(const Turn& turn, TribanId land) {
    return isYes(
        ask(turn, turn.rules().procedures.sieges, RollKind::AskSiege, 2, turn.map()[land].name));
}

std::optional<int> askShips(const Turn& turn, KingdomId kingdom) {
    constexpr int mostShips = 18;
    return ask(turn, turn.rules().procedures.shipbuilding, RollKind::AskShips, mostShips + 1,
               turn.state.kingdoms[kingdom].name);
}

std::optional<bool> askDeath(const Turn& turn, LeaderId leader) {
    return isYes(ask(turn, turn.rules().procedures.deaths, RollKind::AskDeath, 2,
                     turn.state.leaders[leader].name));
}

std::optional<Happening> askEvent(const Turn& turn, KingdomId kingdom, Happening diced) {
    const std::optional<int> answer = ask(
        turn, turn.rules().procedures.events, RollKind::AskEvent, countOf(namesOf<Happening>()) + 1,
        fmt::format("{}, for which the rules have: {}", turn.state.kingdoms[kingdom].name,
                    wordFor(diced)));
    if (!answer) return diced;
    return *answer == 0 ? std::nullopt : std::optional(static_cast<Happening>(*answer - 1));
}

} // namespace periplus
