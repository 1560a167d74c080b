#include "core/base/algorithm.h"
#include "core/campaign/handoff.h"
#include "core/dice/stream.h"
#include "core/formats/encounter_files.h"
#include "core/game/hex_play.h"
#include "tests/support/arena.h"
#include "tests/support/suite.h"

namespace periplus::test {
namespace {

namespace hexes = battle::action;
using battle::OrderKind;

Encounter waiting(const Game& game) {
    return waitingEncounter(game.world(), game.state()).value_or(Encounter{});
}

/// An attack whenever the chosen unit has one, or the fleets would seldom meet.
hexes::Any anyAction(const battle::Fight& fight, Stream& choices) {
    const battle::Field& field = fight.field();
    if (choices.below(4) == 0) return hexes::Delegate{};
    std::vector<battle::Option> options;
    fight.listOptions(field.first(field.mover) +
                          choices.below(field.last(field.mover) - field.first(field.mover)),
                      options);
    if (options.empty()) return hexes::Give{OrderKind::Finish};
    const auto attack = std::ranges::find_if(
        options, [](const battle::Option& option) { return option.order.isAttack(); });
    return actionFor(field, attack != options.end()
                                ? attack->order
                                : options[choices.below(countOf(options))].order);
}

/// All that can be seen of the battle in play.
auto snapshot(const Game& game) {
    std::vector<battle::Unit> units;
    for (int unit = 0; unit < game.fight()->field().size(); ++unit)
        units.push_back(game.fight()->field()[unit]);
    return std::tuple(units, game.fight()->marks(), *game.battle(), game.state());
}

std::vector<int> facesOf(const std::vector<LogEntry>& entries) {
    std::vector<int> faces;
    for (const LogEntry& entry : entries)
        for (const Roll& roll : entry.event.rolls) faces.push_back(roll.face);
    return faces;
}

/// The attacker wins, and the defender's first ship is sunk.
BattleResult oneSunk(const Encounter& encounter) {
    BattleResult result{.verdict = Verdict::First, .encounter = encounter.id};
    for (const Encounter::Side& side : encounter.sides)
        for (const Encounter::Unit& unit : side.units) result.units[unit.id] = UnitFate::Survived;
    result.units[encounter.sides[1].units[0].id] = UnitFate::Sunk;
    return result;
}

void apply(Game& game, const BattleResult& result) {
    game.act(resolutionOf(waiting(game), readResult({"result.json", writeResult(result)})));
}

} // namespace

class HexPlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void randomPlaySurvivesTypedDiceReopeningUndoAndRedo() {
        for (int seed = 0; seed < 8; ++seed) {
            const battle::Ruleset& ruleset = battle::rulesets()[seed % 4];
            const Sandbox sandbox;
            const Sandbox other;
            Game game = atBattle(sandbox, seed, ruleset.element);
            Game typed = atBattle(other, seed, ruleset.element);
            const hexes::Engage engage{std::string(ruleset.name)};
            game.act(engage);
            typed.act(engage);
            Stream choices(seed, Purpose::Choices);
            std::vector states{snapshot(game)};
            while (!game.fight()->field().verdict && states.size() < 150) {
                const std::string text = writeAction(anyAction(*game.fight(), choices));
                const AnyAction action = readAction(text, game.world().map, game.state());
                typed.act(action, facesOf(game.act(action)));
                states.push_back(snapshot(game));
                QVERIFY2(snapshot(typed) == states.back(), text.c_str());
            }
            QVERIFY(game.fight()->field().turn > 1);
            Game reopened = sandbox.open();
            for (const auto& state : std::vector(states.rbegin(), states.rend())) {
                QVERIFY(snapshot(reopened) == state);
                reopened.undo();
            }
            QVERIFY(!reopened.fight());
            for (const auto& state : states) {
                reopened.redo();
                QVERIFY(snapshot(reopened) == state);
            }
            reopened.check();
        }
    }

    void aBattleStopsAtThePlayersOwnDieAndCanBeReopenedThere() {
        const Sandbox sandbox;
        Game game = atBattle(sandbox, 1);
        game.setOwnDice(valuesOf<RollGroup>());
        game.act(hexes::Engage{"classis"});
        game.act(hexes::Give{OrderKind::Finish});
        game.act(hexes::Give{OrderKind::Finish});
        Game reopened = sandbox.open();
        QVERIFY(reopened.dieRequest());
        reopened.throwDice(std::vector{1, 6});
        QCOMPARE(reopened.fight()->field().mover, 1);
    }

    void aResultIsTheSameThroughTheEngineAndThroughAFile() {
        for (const battle::Ruleset& ruleset : battle::rulesets()) {
            const Sandbox sandbox;
            Game game = atBattle(sandbox, 2, ruleset.element);
            const auto forces = [&] {
                std::map<ShipId, KingdomId> owners;
                for (const Ship& ship : game.state().ships) owners[ship.id] = ship.kingdom;
                std::map<ArmyId, std::pair<int, TribanId>> armies;
                for (const Army& army : game.state().armies)
                    armies[army.id] = {army.units, army.place};
                // Play runs on after the battle, and by then the dice differ.
                ruleset.element == Element::Sea ? armies.clear() : owners.clear();
                return std::pair(owners, armies);
            };
            const auto before = forces();
            game.act(hexes::Engage{std::string(ruleset.name)});
            game.act(hexes::Delegate{true});
            const BattleResult result = game.fight()->result();
            game.act(hexes::Conclude{});
            const auto after = forces();
            game.check();
            game.undo(3);
            QVERIFY(forces() == before);
            apply(game, result);
            QVERIFY2(forces() == after, ruleset.name.data());
            QVERIFY2(after != before, ruleset.name.data());
            game.check();
        }
    }

    void aResultCountsOnceAndSettlesNoOtherBattle() {
        const Sandbox sandbox;
        Game game = atBattle(sandbox, 3);
        const BattleResult first = oneSunk(waiting(game));
        apply(game, first);
        Game reopened = sandbox.open();
        reopened.advance({400, Until::SeaBattle});
        const Campaign atSecond = reopened.state();
        VERIFY_REFUSED(apply(reopened, first), "another battle");
        QVERIFY(reopened.state() == atSecond);

        const BattleResult second = oneSunk(waiting(reopened));
        while (waiting(reopened).id != first.encounter) QVERIFY(reopened.undo() > 0);
        VERIFY_REFUSED(apply(reopened, second), "another battle");
        apply(reopened, first);
        reopened.check();
    }

    void aLandBattleTakesOnlyLandRulesAndIsToldInTheDiary() {
        const Sandbox sandbox;
        Game game = atBattle(sandbox, 1, Element::Land);
        VERIFY_REFUSED(game.act(hexes::Engage{"galley"}), "is a land unit");
        BattleResult wrong{.verdict = Verdict::First, .encounter = waiting(game).id};
        wrong.units[1] = UnitFate::Sunk;
        VERIFY_REFUSED(apply(game, wrong), "figures_lost");
        game.act(hexes::Engage{"scruby"});
        game.act(hexes::Delegate{true});
        const std::vector<LogEntry> told = game.act(hexes::Conclude{});
        for (const EventKind kind :
             {EventKind(AccountEvent::FirstToBreak), EventKind(AccountEvent::Crisis),
              EventKind(LandEvent::Recovered)})
            QVERIFY(std::ranges::any_of(
                told, [&](const LogEntry& entry) { return entry.event.kind == kind; }));
    }

    void advanceLeavesAHalfFoughtBattleAloneUnlessTold() {
        const Sandbox sandbox;
        Game game = atBattle(sandbox, 4);
        game.act(hexes::Engage{"ram-or-die"});
        game.act(hexes::Delegate{});
        VERIFY_REFUSED(game.advance(1), "half fought");
        game.advance({.settle = true});
        QVERIFY(!game.fight());
        game.check();
    }
};

PERIPLUS_SUITE(HexPlayTest)

} // namespace periplus::test

#include "hex_play_test.moc"
