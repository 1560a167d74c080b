#include "core/base/algorithm.h"
#include "core/formats/diary_text.h"
#include "core/game/story.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "ui/paint/ink.h"

namespace periplus::test {
namespace {

namespace hexes = battle::action;

/// A past state does not know the ids of rows that had ended.
bool sameForces(const Campaign& a, const Campaign& b) {
    return a.status() == b.status() && a.now() == b.now() &&
           std::ranges::equal(a.fleets, b.fleets) && std::ranges::equal(a.ships, b.ships) &&
           std::ranges::equal(a.leaders, b.leaders) && std::ranges::equal(a.armies, b.armies);
}

} // namespace

class BranchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anySeasonIsRecalledAsItWasInAnyOrder() {
        const Sandbox sandbox;
        Game game = sandbox.begin(scenario("punic", 7));
        std::vector<Campaign> ends;
        for (int season = 1; season <= 110; ++season) {
            game.advance(1);
            ends.push_back(game.state());
        }
        for (int jump = 0; jump < 110; ++jump) {
            const int season = jump * 37 % 110 + 1;
            QVERIFY(sameForces(game.recall(endOf(game, {season}).step).state, ends[season - 1]));
        }
        game.check();
        sandbox.sql("UPDATE checkpoint SET rows = replace(rows, 'trireme', 'bireme')");
        VERIFY_REFUSED(game.check(), "checkpoint");
    }

    void switchingBetweenBranchesLosesNone() {
        const Sandbox sandbox;
        Game game = sandbox.begin(scenario("punic", 7));
        game.advance(60);
        game.addNote("The first time");
        const Campaign first = game.state();
        const std::string firstDiary = toMarkdown(game.diary());
        game.recall(endOf(game, {55}).step);

        game.branchFrom(endOf(game, {9}).step, "What if");
        QCOMPARE(game.state().now().id.value, 10);
        QCOMPARE(game.redo(), 0);
        game.act(action::Reseed{{}, 99});
        game.advance(50);
        const Campaign second = game.state();
        QVERIFY(second != first);
        QVERIFY(sameForces(game.recall(endOf(game, {59}).step).state, second));
        VERIFY_HAS(ui::qs(toMarkdown(game.diary())), "The first time");

        game.switchTo(1);
        QVERIFY(sandbox.open().state() == first);
        QCOMPARE(toMarkdown(game.diary()), firstDiary);
        game.undo(55);
        game.redo(99);
        QVERIFY(game.state() == first);
        game.switchTo(2);
        QVERIFY(game.state() == second);
        game.check();
        VERIFY_REFUSED(game.branchFrom(1, "what IF"), "already");
        VERIFY_REFUSED(game.branchFrom(9999, "Nowhere"), "no moment");
        VERIFY_REFUSED(game.renameBranch(2, " "), "needs a name");
    }

    void aPathThatWasUndoneCanBeTakenUpAgain() {
        const Sandbox sandbox;
        Game game = sandbox.begin(scenario("punic", 7));
        game.advance(6);
        const Campaign undone = game.state();
        game.undo(4);
        game.act(action::SkipSeason{});
        const std::vector<Branch> branches = game.ask(&Annals::branches);
        QCOMPARE(branches.size(), 2);
        QVERIFY(branches[0].current && branches[1].id == 0);
        game.branchFrom(branches[1].tip.step, "After all");
        QVERIFY(game.state() == undone);
    }

    void aHexBattleIsKeptTurnByTurnAndToldInTheDiary() {
        for (const std::string rules : {"ram-or-die", "classis"}) {
            const Sandbox sandbox;
            Game game = sandbox.begin(scenario("punic", 3));
            game.advance({40, Until::SeaBattle});
            game.act(hexes::Engage{rules, true});
            game.act(hexes::Delegate{true});
            const battle::Field end = game.fight()->field();
            game.act(hexes::Conclude{});

            const HexBattle fought = game.ask(&Annals::hexBattles).at(0);
            std::map<int, int> activeAfter;
            for (const Moment& moment : game.ask(&Annals::moments, fought.term.id))
                if (moment.battle == fought.id) {
                    const auto fight = game.recall(moment.step).fight;
                    activeAfter[moment.turn] =
                        fight->field().activeOf(0) + fight->field().activeOf(1);
                }
            QCOMPARE(countOf(activeAfter), end.turn + 1);

            const std::vector<LogEntry> log = game.log();
            const auto point =
                std::ranges::find(log, EventKind(AccountEvent::TurningPoint),
                                  [](const LogEntry& entry) { return entry.event.kind; });
            QVERIFY(point != log.end());
            const Event& event = point->event;
            QCOMPARE(activeAfter.at(event.turn - 1) - activeAfter.at(event.turn),
                     event.ships + event.rivalShips);
            const Diary diary = game.diary();
            QVERIFY(std::ranges::any_of(diary.blocks, [&](const Diary::Block& block) {
                return block.plate.kind == Plate::Battle && block.plate.turn == event.turn;
            }));
            VERIFY_HAS(ui::qs(toMarkdown(diary)), ui::qs(point->sentence));

            // The battle can be taken up again from its middle.
            const std::vector<Moment> moments = game.ask(&Annals::moments, fought.term.id);
            game.branchFrom(std::ranges::find(moments, 1, &Moment::turn)->step, "Again");
            game.act(hexes::Delegate{true});
            QVERIFY(game.fight()->field().verdict == end.verdict);
        }
    }
};

PERIPLUS_SUITE(BranchTest)

} // namespace periplus::test

#include "branch_test.moc"
