#include "app/cli/reports.h"
#include "core/chronicle/words.h"
#include "core/formats/action_text.h"
#include "core/game/hex_play.h"

#include <fmt/format.h>

namespace periplus::cli {
namespace {

constexpr std::string_view rollVerb = "roll";

/// More than may be legal. Moves are too many to list, so only attacks are.
std::vector<battle::action::Any> hexActions(const battle::Fight* fight) {
    using namespace battle;
    std::vector<battle::action::Any> actions{battle::action::Conclude{},
                                             battle::action::Delegate{}};
    for (const Ruleset& ruleset : rulesets())
        actions.emplace_back(battle::action::Engage{std::string(ruleset.name)});
    for (const OrderKind kind : {OrderKind::Finish, OrderKind::Pass, OrderKind::Concede})
        actions.emplace_back(battle::action::Give{kind});
    std::vector<battle::Option> options;
    for (int unit = 0; fight && !fight->isDeploying() && unit < fight->field().size(); ++unit) {
        fight->listOptions(unit, options);
        for (const battle::Option& option : options)
            if (option.order.isAttack())
                actions.emplace_back(actionFor(fight->field(), option.order));
    }
    return actions;
}

Report listActions(const Call& call) {
    const Game game = call.openGame();
    Report report = standing(game);
    const auto add = [&](const std::string& action, const std::string& words) {
        report.text += fmt::format("  {:<34} {}\n", action, words);
        report.json["actions"].push_back(action);
        report.json["descriptions"].push_back(words);
    };
    if (game.dieRequest()) {
        add(std::string(rollVerb), "Give the faces with --dice, or let Periplus roll the rest");
        return report;
    }
    if (!game.fight())
        for (const Action& action : legalActions(game.world(), game.state()))
            add(writeAction(action), describe(game.world(), game.state(), action));
    for (const battle::action::Any& action : hexActions(game.fight().get()))
        if (!game.whyNot(action)) add(writeAction(action), describe(game.fight().get(), action));
    return report;
}

std::vector<LogEntry> answer(Game& game, const Call& call) {
    const bool typed = call.has("--dice");
    if (call.text("action") == rollVerb)
        return typed ? game.throwDice(call.faces()) : game.rollTheRest();
    const AnyAction action = readAction(call.text("action"), game.world().map, game.state());
    return typed ? game.act(action, call.faces()) : game.act(action);
}

Report act(const Call& call) {
    Game game = call.openGame();
    const std::vector<LogEntry> events = answer(game, call);
    return news(game, events);
}

} // namespace

Command actionsCommand() {
    return {"actions", "Show the pending decision and its answers", {fileOption()}, listActions};
}

Command actCommand() {
    return {.name = "act",
            .help = "Answer the pending decision, or correct something",
            .options = {fileOption(),
                        {"action", "ACTION", "As `actions` lists them", Option::Words},
                        {"--dice", "1,2,…", "Your own faces. Play waits if it needs more"}},
            .run = act,
            .footer =
                fmt::format("Actions:\n  {}\n  {}", fmt::join(actionForms(), "\n  "), rollVerb)};
}

} // namespace periplus::cli
