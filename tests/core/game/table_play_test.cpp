#include "core/base/algorithm.h"
#include "core/campaign/handoff.h"
#include "core/formats/encounter_files.h"
#include "core/game/table_play.h"
#include "tests/support/arena.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <set>

namespace periplus::test {
namespace {

namespace hexes = battle::action;

TableGame formOf(const Game& game, const BattleResult& result) {
    TableGame table = tableGameOf(game);
    table.verdict = result.verdict;
    const Scale scale = scaleOf(game, table);
    for (int model = 0; model < scale.size(); ++model) {
        const int id = scale.membersOf(model)[0].id;
        table.fates.push_back(result.fateOf(id));
        table.dead.push_back(result.figuresLost.contains(id) ? result.figuresLost.at(id) : 0);
    }
    return table;
}

int shipsThat(const BattleResult& result, UnitFate fate) {
    return static_cast<int>(
        std::ranges::count(result.units, fate, [](const auto& entry) { return entry.second; }));
}

} // namespace

class TablePlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFormAFileAndTheEngineGiveTheSameCampaign() {
        for (const battle::Ruleset& ruleset : battle::rulesets()) {
            const Sandbox sandbox;
            Game game = atBattle(sandbox, 2, ruleset.element);
            const std::int64_t drawn = game.state().status().diceDrawn;
            game.act(hexes::Engage{std::string(ruleset.name)});
            game.act(hexes::Delegate{true});
            const BattleResult result = game.fight()->result();
            const int thrown = static_cast<int>(game.state().status().diceDrawn - drawn);

            // The engine has used up some of the seed's dice, so the other two are given the faces
            // that followed.
            std::vector<int> faces;
            for (const LogEntry& entry : game.act(hexes::Conclude{}))
                for (const Roll& roll : entry.event.rolls) faces.push_back(roll.face);
            Campaign byEngine = game.state();
            byEngine.status().diceDrawn -= thrown;
            game.undo(3);

            game.act(resolutionOf(scaleOf(game, tableGameOf(game)).full(),
                                  readResult({"result", writeResult(result)})),
                     faces);
            QVERIFY2(game.state() == byEngine, ruleset.name.data());
            game.undo();

            game.setOwnDice(valuesOf<RollGroup>());
            game.enterTableGame(formOf(game, result), {});
            if (!faces.empty()) game.throwDice(faces);
            QVERIFY2(game.state() == byEngine, ruleset.name.data());
            game.check();
        }
    }

    void noShipOrFigureIsGainedOrLostByScale() {
        QVERIFY(rc::check([] {
            const bool atSea = *rc::gen::arbitrary<bool>();
            Encounter full = mirrored(atSea ? "classis" : "scruby", *rc::gen::inRange(1, 60));
            full.sides[1].units.resize(
                *rc::gen::inRange<std::size_t>(1, full.sides[1].units.size() + 1));
            const int units = countOf(full.sides[0].units) + countOf(full.sides[1].units);
            const int models = *rc::gen::inRange(2, 130);
            const Scale scale(full, models, battle::mostUnits);
            RC_ASSERT(scale.size() == std::min(models, units));

            BattleResult ofModels;
            int expected = 0;
            for (const Encounter::Side& side : scale.encounter().sides) {
                RC_ASSERT(!side.units.empty());
                for (const Encounter::Unit& model : side.units) {
                    const bool lost = *rc::gen::arbitrary<bool>();
                    ofModels.units[model.id] = lost ? UnitFate::Sunk : UnitFate::Survived;
                    ofModels.figuresLost[model.id] = lost ? model.figures.value_or(0) : 0;
                    for (const Encounter::Unit& member : scale.membersOf(model.id - 1))
                        expected += lost ? member.figures.value_or(1) : 0;
                }
            }
            const BattleResult result = scale.enlarge(ofModels);
            resolutionOf(full, result);
            int lost = shipsThat(result, UnitFate::Sunk);
            for (const auto& [id, dead] : result.figuresLost) lost += dead;
            RC_ASSERT(lost == expected);
        }));
    }

    void aModelStandsForShipsOfOneClassAndPartOfItForPartOfThem() {
        const Scale fleets(mirrored("classis", 24), 16, battle::mostUnits);
        for (int model = 0; model < fleets.size(); ++model) {
            QCOMPARE(fleets.membersOf(model).size(), 3U);
            QCOMPARE(fleets.membersOf(model)[0].class_, fleets.membersOf(model)[2].class_);
        }
        Encounter armies = mirrored("scruby", 2);
        const Scale scale(armies, 2, battle::mostUnits);
        const BattleResult result = scale.enlarge({.figuresLost = {{1, 15}, {2, 0}}});
        QCOMPARE(std::pair(result.figuresLost.at(1), result.figuresLost.at(2)), std::pair(15, 20));
    }

    void totalsAreSharedOutByLotsAndNonsenseIsExplained() {
        const Scale scale(mirrored("classis", 10), 0, battle::mostUnits);
        TableGame table{.inTotals = true, .first = {2, 1}, .second = {4, 3}};
        VERIFY_REFUSED(resultOf(scale, table), "Say who won");
        table.verdict = Verdict::Second;
        const BattleResult result = resultOf(scale, table);
        QCOMPARE(
            std::pair(shipsThat(result, UnitFate::Sunk), shipsThat(result, UnitFate::Captured)),
            std::pair(6, 4));
        QVERIFY(resultOf(scale, table).units == result.units);
        table.second = {7, 3};
        VERIFY_REFUSED(resultOf(scale, table), "Blue has nothing left");
        table.second = {8, 3};
        VERIFY_REFUSED(resultOf(scale, table),
                       "Blue has 10 ships on the table, and cannot lose 11");
    }

    void aHalfFilledFormWaitsAndItsReportStaysOutOfTheDiaryUntilTheEnd() {
        const Sandbox sandbox;
        Game game = atBattle(sandbox, 3);
        const Campaign before = game.state();
        TableGame table = tableGameOf(game);
        table.fates = {UnitFate::Survived, UnitFate::Burnt};
        game.keepTableGame(table, Game::Report{{.text = "Half way."}, {{"picture"}}});

        Game later = sandbox.open();
        QVERIFY(later.state() == before && later.tableGame()->fates == table.fates &&
                later.notes().back().removed);
        VERIFY_REFUSED(later.advance(1), "out on your table");
        table = tableGameOf(later);
        table.verdict = Verdict::Second;
        later.enterTableGame(table, {later.notes().back()});
        QVERIFY(!later.tableGame() && later.notes().size() == 1 && !later.notes()[0].removed &&
                later.notes()[0].photographs.size() == 1);
        VERIFY_REFUSED(later.enterTableGame(table, {}), "battle");
        later.undo();
        QVERIFY(later.state() == before && later.tableGame()->verdict == Verdict::Second);
        later.advance({.settle = true});
        later.check();
    }

    void theEffectsAreShownWithTheOddsOfWhatIsStillToBeDiced() {
        const Sandbox sandbox;
        const Game game = atBattle(sandbox, 2);
        const Encounter encounter = scaleOf(game, tableGameOf(game)).full();
        const int side = encounter.sides[0].leader ? 0 : 1;
        const auto flagship =
            std::ranges::find(encounter.sides[side].units, true, &Encounter::Unit::flagship);
        QString effects;
        for (const std::string& line :
             effectsOf(game, {.result = victoryFor(1 - side), .sunk = {{flagship->id}}}))
            effects += QString::fromStdString(line);
        VERIFY_HAS(effects, "ends 1 ship weaker.");
        VERIFY_HAS(effects, "dies (50%).");
    }

    void everyProcedureRollsAndHasOddsAndTheReferenceShowsHouseRules() {
        SeededDice dice(1);
        for (const battle::Ruleset& ruleset : battle::rulesets()) {
            for (const battle::Procedure& procedure : ruleset.tabletop(printedRules()).procedures) {
                std::vector<int> answers;
                for (const battle::Question& question : procedure.questions)
                    answers.push_back(question.usual);
                QVERIFY2(!procedure.roll(answers, dice).empty() &&
                             procedure.odds(answers).find_first_of("123456789") !=
                                 std::string::npos,
                         procedure.name.c_str());
            }
        }
        Rulebook rules = printedRules();
        const battle::Ruleset& ruleset = battle::rulesetNamed("ram-or-die");
        QCOMPARE(ruleset.tabletop(rules).procedures[0].odds(std::array{1, 0, 1}),
                 "The attacker is captured: 13.9%\nThe target is captured: 19.4%\nThe target "
                 "sinks: 66.7%");
        rules.ramOrDie.expert.side = {2, 8, 8};
        QCOMPARE(ruleset.tabletop(rules).reference[2].table[1][1], "2–8 of D8");
    }
};

PERIPLUS_SUITE(TablePlayTest)

} // namespace periplus::test

#include "table_play_test.moc"
