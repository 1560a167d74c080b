#include "core/base/algorithm.h"
#include "core/game/story.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace periplus::test {
namespace {

int lostIn(const std::vector<LedgerRow>& rows) {
    int lost = 0;
    for (const LedgerRow& row : rows) lost += totalOf(row.lost);
    return lost;
}

const Luck& luckOf(const Table<Luck>& luck, KingdomId kingdom, RollKind kind) {
    return *std::ranges::find_if(
        luck, [&](const Luck& row) { return row.kingdom == kingdom && row.kind == kind; });
}

} // namespace

class LedgerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFiltersCutTheLedgerIntoPartsThatAddUp() {
        const Sandbox sandbox;
        Game game = sandbox.begin(scenario("punic", 5));
        game.advance(40);
        const Span years{8, 23};
        const std::vector<LedgerRow> whole = game.ledger({.seasons = years});
        QCOMPARE(whole.size(), 16 * 3);
        QVERIFY(lostIn(whole) > 0 && std::ranges::all_of(whole, &LedgerRow::balances));

        int byClass = 0;
        int startByClass = 0;
        for (const ShipClass each : valuesOf<ShipClass>()) {
            const std::vector<LedgerRow> rows = game.ledger({.seasons = years, .shipClass = each});
            QVERIFY(std::ranges::all_of(
                rows, [](const LedgerRow& row) { return row.balances() && row.start >= 0; }));
            byClass += lostIn(rows);
            startByClass += rows.front().start;
        }
        QCOMPARE(byClass, lostIn(whole));
        QCOMPARE(startByClass, whole.front().start);

        int byFleet = 0;
        for (const std::string& name : game.ask(&Annals::names, Fleet::table, KingdomId{}))
            byFleet += lostIn(game.ledger({.seasons = years, .fleet = name}));
        QCOMPARE(byFleet, lostIn(whole));
        QCOMPARE(lostIn(game.ledger({.seasons = years, .kingdom = {2}})),
                 totalOf(totalsOf(whole).at(1).lost));
        const std::vector<LedgerRow> his = game.ledger({.leader = "adherbal"});
        QVERIFY(lostIn(his) > 0 && lostIn(his) < lostIn(game.ledger({.kingdom = {2}})) &&
                !his.front().counted);
    }

    void everyEntryLeadsToItsEventAndEveryWreckLiesOnTheMap() {
        const Sandbox sandbox;
        Game game = sandbox.begin(scenario("aegean", 2));
        game.advance(40);
        int sunk = 0;
        for (const Arm arm : {Arm::Ships, Arm::Units}) {
            for (const LedgerLine& line : game.ask(&Annals::lines, LedgerFilter{arm}, 10'000)) {
                const std::vector<LogEntry> events =
                    game.log({line.term.id.value, line.term.id.value});
                const LogEntry* event = eventBehind(line.entry, events);
                QVERIFY2(event, line.name.c_str());
                if (line.entry.cause == Cause::Storm && line.entry.ship) {
                    QVERIFY(isStorm(event->event.kind) && !event->event.rolls.empty());
                    QCOMPARE(line.entry.place, event->event.place);
                }
                sunk += int{line.entry.ship && line.entry.change < 0 &&
                            contains(std::array{Cause::Storm, Cause::Battle, Cause::Winter},
                                     line.entry.cause)};
            }
        }
        for (const auto& [place, ships] : game.ask(&Annals::wrecks, KingdomId{}))
            sunk -= game.world().map.has(place) ? ships : 0;
        QCOMPARE(sunk, 0);
    }

    void luckIsMeasuredAgainstTheRulesOwnOdds() {
        const Rulebook rules = library().rules();
        Table<Luck> luck;
        for (const int face : {1, 1, 1, 2, 5, 6})
            countLuck(rules, {1}, Roll{.kind = RollKind::Storm, .face = face}, luck);
        const Luck storms = luckOf(luck, {1}, RollKind::Storm);
        QCOMPARE(storms.got, 3);
        QVERIFY(std::abs(storms.mean() - 1) < 0.01 &&
                std::abs(storms.surprise() - 2 / std::sqrt(5.0 / 6)) < 0.01);

        // At 3:2 a 1 is the smaller force's victory, which comes one time in five, and the larger's
        // three.
        countLuck(rules,
                  {.kind = BattleEvent::Upset,
                   .kingdom = {2},
                   .rival = {1},
                   .rolls = {{RollKind::SeaBattle, 10, 2, 0, 1}}},
                  luck);
        QCOMPARE(luckOf(luck, {2}, RollKind::SeaBattle).got, 1);
        QCOMPARE(luckOf(luck, {2}, RollKind::SeaBattle).expected, 200);
        QCOMPARE(luckOf(luck, {1}, RollKind::SeaBattle).got, 0);
        QCOMPARE(luckOf(luck, {1}, RollKind::SeaBattle).expected, 600);
    }

    void overALongWarNoKingdomIsLuckyAndUndoTakesLuckBack() {
        const Sandbox sandbox;
        Game game = sandbox.begin(scenario("aegean", 4));
        game.advance(200);
        QVERIFY(game.luck().size() > 50);
        for (const Luck& luck : game.luck())
            QVERIFY2(luck.throws < 30 || std::abs(luck.surprise()) < 4, nameOf(luck.kind).c_str());
        game.undo(200);
        QCOMPARE(game.luck().size(), 0);
    }
};

PERIPLUS_SUITE(LedgerTest)

} // namespace periplus::test

#include "ledger_test.moc"
