#include "core/base/algorithm.h"
#include "core/campaign/objection.h"
#include "core/campaign/verify.h"
#include "core/dice/stream.h"
#include "core/formats/action_text.h"
#include "core/formats/diary_text.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace periplus::test {
namespace {

template <class Row>
Id<Row> anyOf(const Table<Row>& table, Stream& choices) {
    return table.size() == 0 ? Id<Row>{} : table.begin()[choices.below(table.size())].id;
}

/// Often one that is not allowed.
Action anyCorrection(const World& world, const Campaign& state, Stream& choices) {
    const FleetId fleet = anyOf(state.fleets, choices);
    const KingdomId kingdom = anyOf(state.kingdoms, choices);
    const KingdomId other = anyOf(state.kingdoms, choices);
    const LeaderId leader = anyOf(state.leaders, choices);
    const ArmyId army = anyOf(state.armies, choices);
    const ShipId ship = anyOf(state.ships, choices);
    const TribanId place{choices.below(world.map.size() + 2)};
    const int number = choices.below(12);
    const std::vector<Action> all{
        action::Place{{}, fleet, place},
        action::Lose{{}, fleet, number, {}, Cause::Storm},
        action::Gain{{}, fleet, {}, {}, number, ShipClass::RiverCraft},
        action::Gain{{}, {}, kingdom, place, number},
        action::EditShip{
            {}, ship, "A \"new\" name", static_cast<ShipClass>(number % 4), {}, {}, true},
        action::EditLeader{{}, leader, {}, {}, 4 * number, fleet},
        action::EditLeader{.leader = leader, .fate = LeaderFate::Died},
        action::EditArmy{.army = army, .units = number},
        action::EditArmy{.army = army, .at = place},
        action::Relate{{}, kingdom, other, static_cast<Stance>(number % 3)},
        action::Command{{}, kingdom, number > 1},
        action::Reseed{{}, number},
        action::Fog{{}, number > 3},
        action::SkipSeason{}};
    return all[choices.below(countOf(all))];
}

Action anyAction(const World& world, const Campaign& state, Stream& choices) {
    Action correction = anyCorrection(world, state, choices);
    if (choices.below(5) == 0 && !objectionTo(world, state, correction)) return correction;
    const std::vector<Action> legal = legalActions(world, state);
    if (legal.empty()) refuse("No action is legal.");
    // First a kind and then one of that kind, or sailing would swamp the rest.
    std::map<std::size_t, std::vector<Action>> kinds;
    for (const Action& action : legal) kinds[action.index()].push_back(action);
    const auto& kind = std::next(kinds.begin(), choices.below(countOf(kinds)))->second;
    return kind[choices.below(countOf(kind))];
}

Setup randomSetup(int seed) {
    Setup setup = scenario(std::array{"punic", "aegean", "middle-sea"}.at(seed % 3), seed);
    for (Kingdom& kingdom : setup.state.kingdoms)
        kingdom.player = kingdom.id.value <= 3 && (kingdom.id.value + seed / 3) % 3 != 0;
    return setup;
}

std::vector<int> facesOf(const Played& played) {
    std::vector<int> faces;
    for (const LogEntry& entry : played.events())
        for (const Roll& roll : entry.event.rolls) faces.push_back(roll.face);
    return faces;
}

} // namespace

class RandomPlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void playAlwaysGoesOnAndTheSeededFacesTypedBackGiveTheSameGame() {
        const Rulebook rules = library().rules();
        for (int seed = 0; seed < 30; ++seed) {
            auto [scenario, texts, world, state] = randomSetup(seed);
            Stream choices(seed, Purpose::Choices);
            for (int step = 0; step < 250 || state.status().years < 3; ++step) {
                const Action action = anyAction(world, state, choices);
                const std::string text = writeAction(action);
                const GameState before{state};
                const Stage stage{world, rules, phrases(), before};
                const Played seeded = playAction(stage, action, {});
                const Played typed = playAction(stage, readAction(text, world.map, state),
                                                OwnDice::all(facesOf(seeded)));
                QVERIFY2(!typed.request && typed.state == seeded.state, text.c_str());
                state = seeded.state;
                QVERIFY2(refusalOf([&now = state, &in = world] { verify(in, now); }) ==
                             "(not refused)",
                         text.c_str());
            }
        }
    }

    void theStateSurvivesStoringAndFullUndoAndRedo() {
        for (int seed = 0; seed < 6; ++seed) {
            const Sandbox sandbox;
            Game game = sandbox.begin(randomSetup(seed));
            Stream choices(seed, Purpose::Choices);
            std::vector<Campaign> states{game.state()};
            for (int step = 0; step < 120; ++step) {
                game.act(anyAction(game.world(), game.state(), choices));
                states.push_back(game.state());
            }
            const std::string diary = toMarkdown(game.diary());
            Game reopened = sandbox.open();
            reopened.check();
            for (auto state = states.rbegin(); state != states.rend(); ++state) {
                QVERIFY(reopened.state() == *state);
                QCOMPARE(reopened.undo(), state + 1 == states.rend() ? 0 : 1);
            }
            reopened.check();
            Game again = sandbox.open();
            for (const Campaign& state : states) {
                QVERIFY(again.state() == state);
                again.redo();
            }
            again.check();
            QCOMPARE(toMarkdown(again.diary()), diary);
        }
    }

    void aTurnCanBeStoppedAtEveryDieAndReopened() {
        const Sandbox sandbox;
        Game seeded = sandbox.begin(scenario("punic", 5), "seeded.periplus");
        sandbox.begin(scenario("punic", 5)).setOwnDice(valuesOf<RollGroup>());
        for (int season = 0; season < 6; ++season) {
            const std::vector<LogEntry> events = seeded.act(action::Proceed{});
            sandbox.open().act(action::Proceed{});
            for (const LogEntry& entry : events) {
                for (const Roll& roll : entry.event.rolls) {
                    Game game = sandbox.open();
                    QVERIFY(game.dieRequest() && game.dieRequest()->die.kind == roll.kind);
                    game.throwDice(std::vector{roll.face});
                }
            }
            QVERIFY(sandbox.open().state() == seeded.state());
        }
    }
};

PERIPLUS_SUITE(RandomPlayTest)

} // namespace periplus::test

#include "random_play_test.moc"
