#include "core/formats/diary_text.h"
#include "core/formats/lookup.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace periplus::test {
namespace {

const action::Proceed proceed;
const FleetId consular{1};

/// Rome's first orders, with her fleet told to put to sea.
Game aboutToSail(const Sandbox& sandbox) {
    Game game = sandbox.begin(scenario("punic", 1, "Rome"));
    for (const KingdomId id : {KingdomId{2}, KingdomId{3}}) game.act(action::Command{{}, id, true});
    game.act(proceed);
    game.act(action::Sail{consular, game.state().fleets[consular].water});
    return game;
}

QString diaryOf(const Game& game) {
    return QString::fromStdString(toMarkdown(game.diary()));
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eightSeasonsAtOnceAndOneByOneAreTheSame() {
        const Sandbox sandbox;
        Game atOnce = sandbox.begin(scenario("punic", 4), "at-once.periplus");
        atOnce.advance(8);
        sandbox.begin(scenario("punic", 4));
        for (int season = 0; season < 8; ++season) sandbox.open().advance(1);
        QVERIFY(sandbox.open().state() == atOnce.state());
        QCOMPARE(diaryOf(sandbox.open()), diaryOf(atOnce));
        QCOMPARE(atOnce.undo(100), 8);
    }

    void oneUndoReversesAWholeStormAndAHundredRoundsChangeNothing() {
        const Sandbox sandbox;
        Game game = aboutToSail(sandbox);
        const Campaign before = game.state();
        game.act(action::Ready{}, std::vector{1, 1, 6, 2});
        const Campaign after = game.state();
        QCOMPARE(after.ships.size(), before.ships.size() - 8);
        QCOMPARE(sandbox.sql("SELECT count(*) FROM ship WHERE fate = 'storm'"), "8");
        for (int round = 0; round < 100; ++round) {
            game.undo();
            QVERIFY(game.state() == before);
            game.redo();
            QVERIFY(game.state() == after);
        }
        game.check();
    }

    void undoAndARepeatGiveTheSameDiceUnlessThePlayerAsksForFreshOnes() {
        const Sandbox sandbox;
        Game game = sandbox.begin(scenario("punic", 4));
        game.advance(8);
        const Campaign first = game.state();
        game.undo(8);
        game.advance(8);
        QVERIFY(game.state() == first);
        game.undo(8);
        game.act(action::Reseed{{}, 5});
        game.advance(8);
        QVERIFY(!(game.state().ships == first.ships));
    }

    void anImpossibleOrSpareDieChangesNothing() {
        const Sandbox sandbox;
        Game game = aboutToSail(sandbox);
        const Campaign before = game.state();
        VERIFY_REFUSED(game.act(action::Ready{}, std::vector{7}), "cannot show 7");
        VERIFY_REFUSED(game.act(action::Ready{}, std::vector{2, 2, 2}), "Too many dice");
        VERIFY_REFUSED(game.act(action::Fight{}), "No battle is waiting");
        QVERIFY(game.state() == before && sandbox.open().state() == before && !game.dieRequest());
    }

    void undoTakesBackOneTypedDieAtATime() {
        const Sandbox sandbox;
        Game game = aboutToSail(sandbox);
        const Campaign before = game.state();
        game.act(action::Ready{}, std::vector{1, 1});
        VERIFY_REFUSED(game.advance(1), "A die is waiting");
        for (const RollKind kind : {RollKind::RockyWrecks, RollKind::Shore, RollKind::Storm}) {
            QCOMPARE(game.dieRequest()->die.kind, kind);
            game.undo();
        }
        QVERIFY(!game.dieRequest() && game.state() == before);
    }

    void theLedgerAndNotesFollowAHalfPlayedTurn() {
        const Sandbox sandbox;
        Game game = aboutToSail(sandbox);
        game.act(action::Ready{}, std::vector{1, 1, 6}); // and the summer's wind is awaited
        const std::vector<LedgerRow> rows = game.ledger();
        QVERIFY(rows.size() == 6 && rows[0].lost.at(Cause::Storm) == 8 && rows[3].start == 20);
        game.check();
        game.addNote("A bad start");
        game.rollTheRest();
        VERIFY_HAS(diaryOf(game), "**Summer.** \n\n> A bad start");
        Note note = game.notes().front();
        note.removed = true;
        game.putNote(note);
        QVERIFY(!diaryOf(sandbox.open()).contains("A bad start"));
    }

    void aDieOfTheLastTurnCanBeOverruled() {
        const Sandbox sandbox;
        Game game = aboutToSail(sandbox);
        game.act(action::Ready{}, std::vector{1, 1, 6, 2});
        const std::vector<LogEntry> log = game.log();
        const auto storm =
            std::ranges::find(log, 8, [](const LogEntry& entry) { return entry.event.ships; });
        VERIFY_REFUSED(game.overrule(storm->id, 2, 7), "cannot show 7");
        VERIFY_REFUSED(game.overrule(log[1].id, 0, 1), "last turn");
        QCOMPARE(game.state().fleets[consular].size(), 10);
        game.overrule(storm->id, 2, 1);
        QCOMPARE(game.state().fleets[consular].size(), 15);
        game.check();
    }

    void aNoteStaysWithItsSubjectThroughUndoAndADifferentFuture() {
        const Sandbox sandbox;
        Game game = aboutToSail(sandbox);
        const auto splitOff = [&](const std::string& name) {
            game.act(action::Split{.fleet = consular,
                                   .ships = {game.state().fleets[consular].ships.back()},
                                   .name = name});
            return lookUp(game.state().fleets, name);
        };
        const FleetId first = splitOff("Hawks");
        game.addNote("Lucky ships", Subject::of(first), "Hawks");
        game.addNote("An old fleet", Subject::of(consular), "Consular fleet");
        game.undo();
        QVERIFY(game.notes()[0].adrift && !game.notes()[1].adrift);
        game.redo();
        QVERIFY(!game.notes()[0].adrift);

        game.undo();
        QCOMPARE(splitOff("Doves"), first);
        const QString diary = diaryOf(sandbox.open());
        VERIFY_HAS(diary.section("paths not taken", 1), "on the Hawks:** Lucky ships");
        VERIFY_HAS(diary.section("paths not taken", 0, 0), "On the Consular fleet:** An old fleet");
    }

    void notesSurviveUndoingEverything() {
        const Sandbox sandbox;
        Game game = sandbox.begin(scenario("punic", 1));
        game.addNote("Before it all");
        game.advance(3);
        game.addNote("Much later");
        game.undo(100);
        game.advance(5);
        VERIFY_HAS(diaryOf(sandbox.open()), "> Before it all");
        VERIFY_HAS(diaryOf(sandbox.open()), "Winter, 263 BC:** Much later");
        VERIFY_REFUSED(game.addNote(" \n"), "empty");
    }

    void aPlayerOnPaperCanKeepOnlyTheLedger() {
        const Sandbox sandbox;
        Game game = sandbox.begin(scenario("punic", 1, "Rome"));
        game.act(action::Lose{{}, consular, 5, {}, Cause::Storm, "Off Camarina"});
        game.act(action::SkipSeason{});
        game.act(action::Gain{.fleet = consular, .count = 2, .cause = Cause::Capture});
        const std::vector<LedgerRow> rows = game.ledger();
        QVERIFY(rows[0].start == 28 && rows[0].lost.at(Cause::Storm) == 5 && rows[0].end == 23);
        QVERIFY(rows[3].gained.at(Cause::Capture) == 2 && rows[3].end == 25);
        QCOMPARE(game.state().status().diceDrawn, 0);
        VERIFY_HAS(diaryOf(game), "lost 5 ships (storm). Off Camarina");
    }
};

PERIPLUS_SUITE(HistoryTest)

} // namespace periplus::test

#include "history_test.moc"
