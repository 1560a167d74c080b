#include "core/chronicle/roll_table.h"
#include "core/editor/rule_odds.h"
#include "core/formats/toml_files.h"
#include "core/formats/toml_writer.h"
#include "core/game/amendments.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <set>

namespace periplus::test {
namespace {

void apply(Game& game, const std::string& toml) {
    changeRules(game, readHouseRules({"house.toml", toml}, game.rules()));
}

int countTold(const Game& game, EventKind kind) {
    const std::vector<LogEntry> log = game.log();
    return static_cast<int>(
        std::ranges::count(log, kind, [](const LogEntry& entry) { return entry.event.kind; }));
}

} // namespace

class HouseRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyItemCanBeTypedAsItIsShown() {
        const Rulebook rules = library().rules();
        QVERIFY(changedKeys(rules, readRules({"copy", writeRules(rules)})).empty());
        const std::vector<RuleItem> items = itemsOf(library().rulesText());
        QVERIFY(items.size() > 500);
        for (std::size_t i = 0; i < items.size(); i += 5)
            if (!items[i].key.ends_with("battle.rows") && !items[i].key.ends_with("battle.ratios"))
                QVERIFY2(changedKeys(rules, withItem(rules, items[i].key, items[i].value)).empty(),
                         items[i].key.c_str());
        VERIFY_HAS(refusalOf([&] { withItem(rules, "siege.die", "1"); }), "siege.die must be");
    }

    void aChangedNumberIsNoLongerTheAuthors() {
        const Rulebook rules = withItem(withItem(library().rules(), "storm.strikes", "1-2 of D6"),
                                        "classis.flank", "3");
        QVERIFY(tableFor(rules, phrases(), {RollKind::Storm}).source == Source::House);
        QVERIFY(!rules.classis.asPrinted && rules.galley.asPrinted);
        QCOMPARE(oddsOfItem("1-2 of D6"), std::string("33.3%"));
    }

    void aTableIsTypedAsAMagazinePrintsIt() {
        std::string grid = "Sea battles\nD10  1:1  3:2  4:1+\n";
        for (int face = 1; face <= 10; ++face) grid += fmt::format("{}  l{}  D2  BW\n", face, face);
        Rulebook rules = library().rules();
        BattleTable& table = rules.seaBattle;
        table = withGrid(table, grid);
        QCOMPARE(table.ratios, (std::vector{1.0, 1.5, 4.0}));
        QCOMPARE(table.rows.at(9).at(0).text(), std::string("L10"));
        QVERIFY(withGrid(table, gridOf(table)).rows == table.rows);
        QCOMPARE(consequencesOf(rules, "sea_battle").at(0).figure,
                 std::string("win 100%, lose 0%"));
    }

    void aChangeIsDatedAndUndoneAndOldRollsKeepTheirTables() {
        const Sandbox sandbox;
        Game game = sandbox.begin(scenario("punic", 1));
        game.advance(1);
        const std::vector<LogEntry> log = game.log();
        const Roll wind = std::ranges::find_if(log, [](const LogEntry& entry) {
                              return entry.event.wind.has_value();
                          })->event.rolls.at(0);
        const std::string before = rollText(game.rules(), phrases(), wind);
        apply(game, "[wind]\nnorth_south = ['east']\neast_west = ['east']");
        QCOMPARE(game.log().back().sentence,
                 std::string("The rules were changed: wind east west and wind north south."));
        QCOMPARE(rollText(sandbox.open().rules(), phrases(), wind), before);
        game.undo();
        QCOMPARE(game.rules().wind.northSouth.size(), 6U);
        game.check();
    }

    void aProcedureThatIsOffDoesNothing() {
        const Sandbox sandbox;
        Game game = sandbox.begin(scenario("middle-sea", 1));
        apply(game,
              "[procedures]\nsieges = 'off'\nshipbuilding = 'off'\ndeaths = 'off'\nevents = 'off'");
        game.advance(100);
        QVERIFY(countTold(game, LandEvent::SiegeLaid) > 0 &&
                countTold(game, CourtEvent::Portent) > 0);
        for (const EventKind kind :
             std::vector<EventKind>{LandEvent::Taken, WinterEvent::Built, CourtEvent::LeaderDied,
                                    CourtEvent::RulerDied, ChanceEvent::Plague})
            QCOMPARE(countTold(game, kind), 0);
    }

    void aProcedureCanAskForItsOutcome() {
        const Sandbox sandbox;
        Game game = sandbox.begin(scenario("punic", 1));
        apply(game, "procedures.shipbuilding = 'ask'");
        game.advance(3);
        game.act(action::Proceed{});
        QCOMPARE(sandbox.open().dieRequest()->subjectName, std::string("Rome"));
        game.throwDice(std::array{2 + 11});
        game.rollTheRest();
        QCOMPARE(game.ledger({.kingdom = {1}}).at(3).gained.at(Cause::Built), 11);
        game.check();
    }

    void theAnswersSettleSiegesDeathsAndEvents() {
        const Sandbox sandbox;
        Game game = sandbox.begin(scenario("middle-sea", 2));
        apply(game, "[procedures]\nsieges = 'ask'\ndeaths = 'ask'\nevents = 'ask'");
        std::map<RollKind, int> asked;
        while (game.state().status().years < 22) {
            const DieRequest* request = game.dieRequest();
            if (!request) {
                game.act(action::Proceed{});
                continue;
            }
            ++asked[request->die.kind];
            game.throwDice(std::array{3}); // it falls, he dies, and a plague
        }
        QCOMPARE(countTold(game, LandEvent::Taken) + countTold(game, LandEvent::Subdued),
                 asked.at(RollKind::AskSiege));
        QCOMPARE(countTold(game, CourtEvent::LeaderDied) + countTold(game, CourtEvent::RulerDied),
                 asked.at(RollKind::AskDeath));
        QCOMPARE(countTold(game, ChanceEvent::Plague), asked.at(RollKind::AskEvent));
        game.check();
    }

    void anOwnTableIsRolledIntoTheDiary() {
        const Sandbox sandbox;
        Game game = sandbox.begin(scenario("punic", 1));
        apply(game, "[tables]\n'Omens at sea' = ['A comet', 'Dolphins']");
        std::set<std::string> seen;
        for (int roll = 0; roll < 12; ++roll) seen.insert(rollOwnTable(game, "omens at sea"));
        QCOMPARE(seen,
                 (std::set<std::string>{"Omens at sea: A comet.", "Omens at sea: Dolphins."}));
        QVERIFY(seen.contains(game.log().back().sentence));
    }
};

PERIPLUS_SUITE(HouseRulesTest)

} // namespace periplus::test

#include "house_rules_test.moc"
